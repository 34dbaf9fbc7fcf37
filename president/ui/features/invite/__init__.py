"""The host's part in playing on several devices: inviting guests, and looking after them."""
