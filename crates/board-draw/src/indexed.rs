//! PNG with a palette. A card is a few flat inks and their blended edges, so 256 colours hold it,
//! and one byte a pixel is several times quicker to compress than four.

use std::collections::BTreeMap;

use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use resvg::tiny_skia::Pixmap;

type Colour = [u8; 4];

/// The picture must be opaque.
pub(crate) fn encode(pixmap: &Pixmap) -> Result<Vec<u8>, EncodingError> {
    let (pixels, _) = pixmap.data().as_chunks::<4>();
    let (palette, indices) = quantise(pixels);
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Indexed);
    encoder
        .set_palette(palette.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<u8>>());
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    encoder.set_filter(Filter::NoFilter);
    encoder.write_header()?.write_image_data(&indices)?;
    Ok(file)
}

/// The commonest colours, and for each pixel the nearest of them.
fn quantise(pixels: &[Colour]) -> (Vec<Colour>, Vec<u8>) {
    let runs: Vec<&[Colour]> = pixels.chunk_by(|a, b| a == b).collect();
    let mut uses = BTreeMap::<u32, usize>::new();
    for run in &runs {
        *uses.entry(u32::from_le_bytes(run[0])).or_default() += run.len();
    }
    let mut commonest: Vec<u32> = uses.keys().copied().collect();
    commonest.sort_by_key(|colour| std::cmp::Reverse(uses[colour]));
    let palette: Vec<Colour> =
        commonest.iter().take(256).map(|colour| colour.to_le_bytes()).collect();
    let index_of: BTreeMap<u32, u8> =
        commonest.iter().map(|colour| (*colour, nearest(&palette, colour.to_le_bytes()))).collect();
    let mut indices = Vec::with_capacity(pixels.len());
    for run in runs {
        indices.resize(indices.len() + run.len(), index_of[&u32::from_le_bytes(run[0])]);
    }
    (palette, indices)
}

fn nearest(palette: &[Colour], colour: Colour) -> u8 {
    let distance = |other: &Colour| {
        (0..3).map(|part| u32::from(other[part].abs_diff(colour[part])).pow(2)).sum::<u32>()
    };
    (0..=u8::MAX)
        .zip(palette)
        .min_by_key(|(_, other)| distance(other))
        .map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_inks_stay_exact_and_blends_stay_close() {
        let mut pixmap = Pixmap::new(40, 40).unwrap();
        for (index, pixel) in pixmap.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let blend = [(index * 7 % 256) as u8, (index / 256) as u8, 9, 255];
            *pixel = if index < 600 { blend } else { [251, 247, 238, 255] };
        }
        let decoded = Pixmap::decode_png(&encode(&pixmap).unwrap()).unwrap();
        assert_eq!(decoded.data()[2400..], pixmap.data()[2400..]);
        assert!(decoded.data().iter().zip(pixmap.data()).all(|(a, b)| a.abs_diff(*b) <= 8));
    }
}
