use dots_core::{Point, Position, Size};

use crate::position;

#[test]
fn a_picture_reads_the_same_however_it_was_typed() {
    let clean = position("..XX.\n.Xo,X\n..XX.\n.....");
    for typed in [
        "\u{feff}..XX.\r\n.Xo,X\r\n..XX.\r\n.....\r\n\r\n",
        "..XX.\r.Xo,X\r..XX.\r.....",
        "\n  . . X X .  \n\n\t. X o , X\n. . X\u{a0}X .\n. . . . .",
        "..XX./.Xo.X/..XX./…..",
        "··ХХ·/·Хо,Х/··ХХ·/·····",
        "  a b c d e\n4 . . X X . 4\n3 . X o , X 3\n2 . . X X .\n1 . . . . .\n  A B C D E",
    ] {
        assert_eq!(position(typed), clean, "{typed}");
    }
}

#[test]
fn a_faulty_picture_names_the_place_and_the_cause() {
    for (picture, message) in [
        ("", "line 1, column 1: there is no picture here"),
        ("...\n....\n...", "line 2, column 1: this row has 4 points, but the first has 3"),
        ("...\n. 0 .\n...", "line 2, column 3: this is a zero: Blue's dot is the letter O"),
        (
            "...\n.#.\n...",
            "line 2, column 2: `#` is not part of a Dots picture: use . X O x o and ,",
        ),
        (
            ".X.\nXOX\n.X.",
            "line 2, column 2: Blue's dot at b2 is surrounded: write it in lower case",
        ),
        (
            ".X.\nXoX\n...",
            "line 2, column 2: b2 is in lower case, which means captured, but Red has no ring round it",
        ),
        (".X.\nX,X\n.X.", "line 2, column 2: b2 is drawn as closed, but is inside no capture"),
        ("..\n..", "line 1, column 1: the picture is 2x2, but must be from 3x3 to 52x52"),
        (
            &"...\n".repeat(53),
            "line 53, column 4: the picture is larger than the largest board, 52x52",
        ),
    ] {
        assert_eq!(picture.parse::<Position>().unwrap_err().to_string(), message);
    }
}

#[test]
fn every_point_has_a_name_that_reads_back() {
    let size: Size = "52x52".parse().unwrap();
    assert_eq!([25, 26, 51].map(|x| size.point(x, 0).unwrap().to_string()), ["z1", "aa1", "az1"]);
    assert!(size.points().all(|point| point.to_string().to_uppercase().parse() == Ok(point)));
    assert!(
        ["", "a0", "a53", "ba1", "4c", "é1", "a1b"]
            .iter()
            .all(|name| name.parse::<Point>().is_err())
    );
    assert!(["4x5", "53x5", "5", "-5x5"].iter().all(|size| size.parse::<Size>().is_err()));
}
