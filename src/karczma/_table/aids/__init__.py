"""What is shown to help with a decision. The page knows no rule, so these ask the engine for it."""
