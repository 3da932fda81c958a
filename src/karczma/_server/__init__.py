"""The HTTP and WebSocket server. Routes under /api stay; those under /_ are the page's own."""
