"""What a browser's workers add, in place of the server. web/src/local/ is the other half."""
