"""The HTTP server: what the API and the pages share, and the application that joins them."""
