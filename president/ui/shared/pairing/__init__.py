"""What inviting and joining share: codes, the camera, and the pictures that explain them."""
