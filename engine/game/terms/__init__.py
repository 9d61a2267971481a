"""What the terms of an ability come to in a game: filters, references, amounts and conditions."""
