"""What each kind of statement adds to the situation, with what it implies."""
