#![cfg(feature = "cli")]

mod program;

use std::io::{BufRead, BufReader};

use program::{run, run_in, spawn};

#[test]
fn boards_as_people_save_them_read_as_the_clean_one() {
    let clean = "1 2 . 3\n3 # 2 1\n4 4 . .\n";
    let expected = "{\"moves\":[[0,1,1,2],[2,0,2,1]]}\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let chinese = "猫,狗,,鱼\r\n鱼,#,狗,猫\r\n鸟,鸟,,\r\n";
    let mut files: Vec<Vec<u8>> = [
        clean,
        chinese,
        "\u{feff}1,2,0,3\r\n3,#,2,1\r\n4,4,0,0",
        "1\t2\t\t3\r3\t#\t2\t1\r4\t4\t\t\r",
        "１，２，．，３\n３，＃，２，１\n４，４，．，．\n",
        "1,  2, _, 3,\n\n3, #, 2, 1,\n4, 4, -, -,\n\n",
        "\"1\";\"2\";\"\";\"3\"\n\"3\";\"#\";\"2\";\"1\"\n\"4\";\"4\";\"\";\"\"\n",
        "My board\n\n1 2 . 3\n3 # 2 1\n4 4 . .\n",
        "Level 1,,,\n,,,\n1,2,.,3\n3,#,2,1\n4,4,.,.\n,,,\n",
        "Family board,,,\n,,,\n1,2,,3\n3,#,2,1\n4,4,,\n",
        "```\n1 2 . 3\n3 # 2 1\n4 4 . .\n```\n",
        "第一关\n猫狗.鱼\n鱼#狗猫\n鸟鸟..\n",
        "👨‍👩‍👧🍎.🇨🇳\n🇨🇳#🍎👨‍👩‍👧\n❤️❤..\n",
        "| 1 | 2 | . | 3 |\n|---|---|---|---|\n| 3 | # | 2 | 1 |\n| 4 | 4 | . | . |\n",
        "1.0,2.0,0.0,3.0\n03,#,02,01\n4,4,0,0\n",
        "1.0e+00 1.2E+01 0.000e+00 3E+00\n3 # 12 1\n4 4 0 0\n",
        "red dragon,b,,c\nc,#,b,red dragon\nd,d,,\n",
        "é b . c\nc # b e\u{301}\nd d . .\n",
        "{\"rows\": [[1000,2,0,3],\n[3,-1,2,1000],[4,4,0,0]], \"note\": \"}\"}",
        "[{\"rows\": [[1,2,0,3],[3,-1,2,1],[4,4,0,0]]}]",
        "[[1,2,0,3],[3,-1,2,1],[4,4,0,0]]",
        "[[1.0,2.0,0.0,3.0],[3,-1.0,2,1],[4,4,0,0]]",
    ]
    .map(|text| text.into())
    .into();
    files.extend([
        utf16(&format!("\u{feff}{chinese}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
    ]);
    for file in files {
        let (status, out, error) = run("moves - --json", &file);
        assert_eq!((status, &*out), (0, expected), "{}\n{error}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn no_encoding_is_guessed_and_any_can_be_named() {
    let chinese = "猫,狗\r\n猫,狗\r\n";
    let unmarked: Vec<u8> = chinese.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(chinese).0.into_owned();
    for command in ["moves -", "solve -", "deal --seed 1 --layout -"] {
        let clean = run(command, chinese);
        assert_eq!(clean.0, 0);
        for (label, file) in [("gbk", &gbk), ("utf-16le", &unmarked)] {
            let (status, out, error) = run(command, file);
            assert!(status == 2 && out.is_empty(), "{command}, {label}: {out}");
            assert!(
                error.contains("line 1: this is not text in UTF-8") && error.contains("--encoding"),
                "{error}"
            );
            assert_eq!(run(&format!("{command} --encoding {label}"), file), clean);
        }
        assert_eq!(run(&format!("{command} --encoding gbk"), format!("\u{feff}{chinese}")), clean);
    }
    assert!(run("moves - --encoding klingon", "1 1").2.contains("such as gbk"));
    assert!(run("moves - --encoding gbk", b"1 1\r\xff \xff").2.contains("line 2: this is not text in GBK"));
}

#[test]
fn a_western_file_is_not_taken_for_chinese() {
    let solve = "solve tests/fixtures/boards/latin-1.txt --no-ring --json";
    let (status, _, error) = run(solve, "");
    assert!(status == 2 && error.contains("--encoding windows-1252"), "{error}");
    let named = run(&format!("{solve} --encoding windows-1252"), "");
    assert_eq!(named, run("solve - --no-ring --json", "café|thé|eau\nthé|café|eau\n"));
    assert!(named.1.contains("impossible"));
}

#[test]
fn rows_that_come_out_as_one_cell_are_refused() {
    for text in ["\"a,b,b,a\"\n", "\"1 2 2 1\"\n\"1 2 2 1\"\n", "\"a;b\"\n\"b;a\"\n", "\"abba\",\n"] {
        let (status, _, error) = run("solve -", text);
        assert!(
            status == 2 && error.contains("line 1: the whole row was read as one cell"),
            "{text}: {error}"
        );
    }
    assert!(run("solve -", "\"red fox\"\n\"red fox\"\n").1.starts_with("solvable"));
}

#[test]
fn bad_input_gets_its_line_and_cause() {
    let cases = [
        ("1 2 3\n1 2\n3 4 4\n".to_owned(), "line 2: this row has 2 cells, but the others have 3"),
        ("1 2\n1 2 3\n3 4 4\n".into(), "line 1: this row has 2 cells"),
        ("a,\"b\nb,a\n".into(), "line 1: a quotation mark is not closed"),
        ("a,b\n,\nb,a\n".into(), "line 2: it has only separators"),
        ("\n \n".into(), "there is no board in it"),
        ("1 ".repeat(50), "larger than 48 × 48"),
        ("1 1\n".repeat(49), "line 49: the board is larger"),
        ("// mine\n{\"rows\":[[1,1]]}".into(), "line 2: this is JSON"),
        ("1".repeat(2 << 20), "at most 1 MB"),
        (
            "{\"rows\":[[1,1]]}\n{\"rows\":[[1,1]],\"shift\":\"sideways\"}\n".into(),
            "line 2: unknown shift \"sideways\"",
        ),
        ("{\"rows\":[[1,1]]}\n\n{\"rows\":[[1,1],[2]]}\n".into(), "line 3: row 2 has 1 cells"),
        ("{\"rows\":[[1.5,1.5]]}".into(), "line 1: 1.5 is no cell"),
        ("{\"rows\":[[1,".into(), "line 1: the board that starts here does not end"),
    ];
    for (input, cause) in cases {
        let (status, _, error) = run("solve -", input);
        assert!(status == 2 && error.contains(cause), "{cause}: {error}");
    }
    assert_eq!(
        [
            run("deal --size 49x2", "").0,
            run("deal --size 2x2 --faces 9", "").0,
            run("moves no-such-file", "").0
        ],
        [2; 3]
    );
}

#[test]
fn an_odd_count_is_explained_and_zero_can_be_a_face() {
    let (status, out, _) = run("solve -", "A A B\n");
    assert!(status == 0 && out.starts_with("impossible") && out.contains("`B` has 1 tile"), "{out}");
    assert!(run("solve -", "0 0 1 1\n").2.contains("--empty"));
    assert!(run("solve - --empty .", "0 0 1 1\n").1.starts_with("solvable in 2 moves"));
}

#[test]
fn flags_override_the_file() {
    let board = "{\"rows\":[[1,2,1,2]],\"ring\":true}";
    assert!(run("solve - --json", board).1.contains("\"solvable\""));
    assert_eq!(run("solve - --json --no-ring", board).1, "{\"verdict\":\"impossible\",\"moves\":[]}\n");
}

#[test]
fn results_do_not_depend_on_the_thread_count() {
    let deals = run("deal --preset shisen-small --shift left --seed 5 --count 30 --json --threads 1", "").1;
    assert_eq!(
        deals,
        run("deal --preset shisen-small --shift left --seed 5 --count 30 --json --threads 4", "").1
    );
    assert_eq!(
        deals.lines().nth(2),
        run("deal --preset shisen-small --shift left --seed 7 --json", "").1.lines().next()
    );
    let solved = run("solve - --json --threads 4", &deals).1;
    assert_eq!(
        (solved.matches("\"solvable\"").count(), &solved),
        (30, &run("solve - --json --threads 1", &deals).1)
    );
    let survey: serde_json::Value =
        serde_json::from_str(&run("survey --size 6x6 --faces 18 --count 2000 --json", "").1).unwrap();
    assert!(
        survey["interval"][0].as_f64().unwrap() < 0.711 && survey["interval"][1].as_f64().unwrap() > 0.711,
        "{survey}"
    );
}

#[test]
fn a_printed_deal_reads_back() {
    for shape in ["--preset classic", "--size 1x30 --faces 15", "--size 30x1 --faces 15"] {
        let (grid, json) = (
            run(&format!("deal {shape} --seed 1"), "").1,
            run(&format!("deal {shape} --seed 1 --json"), "").1,
        );
        assert_eq!(run("moves - --json --no-ring", grid).1, run("moves - --json --no-ring", json).1);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn("deal --count 100000000 --json");
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_faces_name_stays_text_in_a_terminal_and_in_an_svg() {
    let folder = tempfile::tempdir().unwrap();
    let svg = folder.path().join("out.svg");
    let (_, out, _) = run_in(folder.path(), "solve - --svg out.svg", "<b>&\u{1b}[2J <b>&\u{1b}[2J\n");
    let svg = std::fs::read_to_string(svg).unwrap();
    assert!(
        out.contains("<b>&\\u{1b}[2J")
            && svg.contains("&lt;b&gt;&amp;\\u{1b}[2J")
            && svg.matches(">1</text>").count() == 2
    );
}

#[test]
fn names_keep_their_spaces_where_a_separator_parts_the_cells() {
    let solved = |name: &str| run(&format!("solve tests/fixtures/boards/{name} --no-ring"), "");
    assert!(solved("two-word-names.csv").1.starts_with("impossible"));
    let (_, out, notes) = solved("two-word-first-row.csv");
    assert!(
        out.starts_with("solvable in 6 moves") && out.contains("Red Dragon") && notes.is_empty(),
        "{out}{notes}"
    );
}

#[test]
fn rows_in_brackets_or_under_their_size_read_as_the_clean_grid() {
    let clean = run("moves - --json", "1 1 2\n3 3 2\n").1;
    let file = |name| std::fs::read_to_string(format!("tests/fixtures/boards/{name}")).unwrap();
    let cases = [
        (file("bracket-rows.txt"), ""),
        (file("numpy-print.txt"), ""),
        ("{1, 1, 2},\n{3, 3, 2},\n".into(), ""),
        ("int board[2][3] = {\n  {1, 1, 2},\n  {3, 3, 2}\n};\n".into(), ""),
        ("{{1,1,2},{3,3,2}}".into(), ""),
        ("array([[1., 1.,\n        2.],\n       [3., 3., 2.]], dtype=float32)".into(), ""),
        ("[['red fox', 'red fox', 'b'], ['c', 'c', 'b']]".into(), ""),
        ("[a] [a] [b]\n[c] [c] [b]\n".into(), ""),
        ("My board\n[1, 1, 2]\n[3, 3, 2]\n".into(), "note: line 1 was taken as a title\n"),
        (file("size-line.txt"), "note: line 1 was taken as the board's size\n"),
    ];
    for (text, note) in cases {
        assert_eq!(run("moves - --json", &text), (0, clean.clone(), note.into()), "{text}");
    }
    assert_eq!(run("moves -", "[[1,1]]\n[[2,2]]\n").0, 2);
}

#[test]
fn a_doubtful_reading_is_never_silent() {
    let files = [
        ("minus-one.txt", "`-1` was read as a face"),
        ("pandas-header.csv", "line 1 was read as a row, but looks like column numbers"),
        ("spaces-empty.txt", "if each character is a cell"),
        ("zero-bytes.csv", "this is not text"),
    ];
    for (name, doubt) in files {
        let error = run(&format!("solve tests/fixtures/boards/{name}"), "").2;
        assert!(error.contains(doubt), "{name}: {error}");
    }
    let texts = [
        ("1 2 | 2 1\n3 4 | 4 3\n", "line 1: spaces were taken to part cells too"),
        ("2 2\n1 1\n3 3\n", "or the board's size"),
        ("{1, 2}, //a\n{1, 2}, //b\n", "`{1` was read as a face"),
    ];
    for (text, doubt) in texts {
        let error = run("solve -", text).2;
        assert!(error.contains(doubt), "{text}: {error}");
    }
}

#[test]
fn an_array_of_boards_on_one_line_streams() {
    let board = format!("{{\"rows\":[[1,1]],\"note\":\"{}\"}}", "}".repeat(1200));
    let (status, out, _) = run("moves - --json", format!("[{}]", vec![board; 1000].join(",")));
    assert_eq!((status, out), (0, "{\"moves\":[[0,0,0,1]]}\n".repeat(1000)));
}

#[test]
fn ice_goes_from_deal_to_moves_solve_and_the_picture() {
    let (_, dealt, _) = run("deal --preset shisen-small --ice 9 --seed 4 --json", "");
    let line: serde_json::Value = serde_json::from_str(&dealt).unwrap();
    assert_eq!(line["ice"].as_array().unwrap().len(), 9);
    assert!(!run("deal --seed 4 --json", "").1.contains("ice"));
    assert!(run("deal --seed 4 --ice 0 --json", "").1.contains("\"ice\":[]"));
    assert!(run("deal --seed 4 --ice 2", "").2.contains("--json keeps it"));

    let folder = tempfile::tempdir().unwrap();
    assert!(run_in(folder.path(), "solve - --svg out.svg", &dealt).1.starts_with("solvable"));
    let picture = std::fs::read_to_string(folder.path().join("out.svg")).unwrap();
    assert_eq!(picture.matches("class=\"ice\"").count(), 9);
    assert_eq!(
        run("moves - --json", r#"{"rows":[[1,1,2,2]],"ice":[[0,2.0]]}"#).1,
        "{\"moves\":[[0,0,0,1]]}\n"
    );
}

#[test]
fn ice_that_cannot_be_gets_its_cause() {
    for (args, input, cause) in [
        ("deal --ice 2 --shift down", "", "ice goes only with the shift `none`, not `down`"),
        ("deal --ice 99", "", "99 tiles cannot be frozen"),
        ("solve - --shift up", r#"{"rows":[[1,1]],"ice":[[0,0]]}"#, "not `up`"),
        ("moves -", r#"{"rows":[[1,1]],"ice":[[0,0]],"shift":"left"}"#, "not `left`"),
        ("solve -", r#"{"rows":[[1,0,1]],"ice":[[0,1]]}"#, "line 1: the ice at [0, 1]"),
        ("solve -", r#"{"rows":[[1,1]],"ice":[[0,-1]]}"#, "is a list of [row, col]"),
        ("solve -", r#"{"rows":[[1,1]],"ice":2}"#, "is a list of [row, col]"),
    ] {
        let (status, _, error) = run(args, input);
        assert!(status == 2 && error.contains(cause), "{cause}: {error}");
    }
}
