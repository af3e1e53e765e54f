//! A picture that a program draws for itself, outside any video mode.

/// What [`Host::show`](super::Host::show) puts in the place of the machine's screen.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Indices into the palette, row by row.
    pub pixels: Vec<u8>,
    /// Up to 256 colours, as 0xRRGGBB.
    pub palette: Vec<u32>,
}

impl Picture {
    pub(super) fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub(super) fn rgb_row(&self, y: usize, rgb: &mut [u32]) {
        for (rgb, &index) in rgb.iter_mut().zip(&self.pixels[y * self.width..]) {
            *rgb = self.palette[usize::from(index)];
        }
    }

    /// The picture as an 8-bit indexed PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let channels = |rgb: &u32| [16, 8, 0].map(|by| (rgb >> by) as u8);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(Vec::from_iter(self.palette.iter().flat_map(channels)));
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.pixels))
            .expect("the pixels fit the size, and writing to memory cannot fail");
        file
    }
}
