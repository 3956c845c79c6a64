use board_play::decode_text;

#[test]
fn every_usual_encoding_gives_the_same_text() {
    for clean in ["+-+\n|A|\n+-+\n", "# Точки\n\n点と箱 🎲\n"] {
        for text in [
            clean.to_owned(),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
        ] {
            let utf16 = |bytes: fn(u16) -> [u8; 2]| {
                text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
            };
            for bytes in
                [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
            {
                assert_eq!(decode_text(&bytes).unwrap(), clean);
            }
        }
    }
}

#[test]
fn a_bad_byte_is_placed() {
    assert_eq!(
        decode_text(b"a\ncaf\xe9\n").unwrap_err().to_string(),
        "line 2 is not valid UTF-8; save the file as UTF-8"
    );
    assert_eq!(decode_text(b"\xff\xfea\0\n\0b").unwrap_err().line, 2);
}
