"""Takes Pillow's place in a site that is built without it. It opens no picture."""
