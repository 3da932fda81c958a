"""Routes under /api stay; those under /_ are the page's own, and may change."""
