//! The screen: 640x480 colour indices, the palette and the character shapes.
