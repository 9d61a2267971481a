"""An answer as text and as JSON, and the wording that Discord's replies share with them."""
