"""What a query or a document asks for."""
