"""What every feature is built on: the app, its state, and the pieces that pages are made of."""
