// Draws the tree that `read/pages.py` builds. Each kind of node has a function of the node, its children and its head.

#import "drop-cap.typ": drop-cap
#import "math.typ": equation, formula
#import "pictures.typ": *
#import "style.typ": *

#let linked(node, body) = if "destination" in node {
  let to = node.destination
  link(if type(to) == str { to } else { (page: to.page, x: to.x * 1pt, y: to.y * 1pt) }, body)
} else { body }

#let link-words(node, body, system) = {
  let hints = if system != () { (system.join(),) } + if node.cite { (design.words.page.replace("{page}", node.page),) }
  if "destination" in node { text(fill: primary, body.join()) } else { body.join() }
  if hints != none { text(fill: soft-ink, size: small(0.88), weight: "regular")[ (#hints.join(", "))] }
}

// Words that take the same room, but are only text. Measuring a link or a `strong` would make Typst lay the
// whole book out twice.
#let stand-in(node) = if type(node) == str { node } else {
  let body = node.children.map(stand-in)
  if node.kind == "link" { link-words(node, body, node.at("head", default: ()).map(stand-in)) }
  else if node.kind == "strong" { text(weight: "bold", body.join()) }
  else if node.kind == "emphasis" { text(style: "italic", body.join()) }
  else if node.kind == "group" { body.join() }
  else { text(fill: primary, body.join()) }
}

#let continued(node) = if node.at("continued", default: false) or node.at("is_sequel", default: false) {
  text(size: small(0.8), weight: "regular", style: "italic", fill: soft-ink)[ #design.words.continued]
}

// Dots fill the last line, and the page number hangs beyond them, so that it can never wrap alone.
#let (far-side, toward) = if design.is_right_to_left { ("left", -1) } else { ("right", 1) }
#let leader-line(node, body) = pad(..((far-side): 1.7em), par(hanging-indent: 0.9em, {
  linked(node, body)
  box(width: 1fr, inset: (left: 0.3em), {
    line(length: 100%, stroke: (paint: gilt, thickness: 0.8pt, cap: "round", dash: (0pt, 3.2pt)))
    place(bottom + end, dx: toward * 1.7em, dy: 0.24em, box(width: 3em, align(end, linked(node, node.page))))
  })
}))

#let headings = (
  chapter: (node, title, _) => align(center, {
    if node.emblem != "" {
      let rays(leftward) = pdf.artifact(stack(spacing: large(5pt), ..(110pt, 170pt, 110pt).map(width => {
        let width = width * calc.min(1, text-width / 495pt)
        align(if leftward { right } else { left }, taper(width, weight: width / 75, leftward: leftward))
      })))
      block(below: 11pt, grid(columns: 3, gutter: 12pt, align: horizon, rays(true), ornament(node.emblem, large(large(104pt))), rays(false)))
    }
    if node.number > 0 { block(below: 7pt, spaced(lesser(9pt), design.words.chapter.replace("{number}", str(node.number)))) }
    block(spacing: 0pt, title(display.with(if node.number > 0 or node.emblem != "" { large(32pt) } else { large(26pt) })))
    block(above: 7pt, flourish(0.6 * text-width))
  }),
  title: (node, title, _) => if node.at("handout", default: false) {
    align(center, block(spacing: 0pt, title(display.with(large(24pt)))) + block(above: 5pt, below: 0pt, flourish(0.6 * text-width)) + v(6pt))
  } else {
    block(spacing: 0pt, title(display.with(lesser(20pt))))
    block(above: 3pt, pdf.artifact(taper(100%, weight: 2.6pt, fill: primary)))
  },
  section: (node, title, _) => block(title(display.with(lesser(15.5pt)))),
  subsection: (node, title, _) => block(title(display.with(lesser(11.5pt)))),
  entry-section: (node, title, _) => block(width: 100%, stroke: (bottom: 0.35pt + gilt), inset: (bottom: 1pt), {
    title(display.with(1.05em))
  }),
  entry-subsection: (node, title, _) => block(title(text.with(fill: primary, weight: "semibold", style: "italic"))),
  entry: (node, title, aside) => block(width: 100%, stroke: (bottom: 0.7pt + gilt), inset: (bottom: 1.5pt), {
    title(display.with(lesser(12.5pt))) + " " + h(1fr) + box(aside)
  }),
  card: (node, title, aside) => {
    let name = block(spacing: 0pt, par(leading: 0pt, title(display.with(node.size * 1pt)))) + block(above: 1.5pt, aside)
    let code = if node.code != "" {
      (link(node.address, image(bytes(node.code), width: 38pt, alt: design.words.code.replace("{address}", node.address))),)
    } else { () }
    block(below: 4pt, grid(columns: (1fr,) + (auto,) * code.len(), gutter: 5pt, align: horizon, name, ..code))
    block(spacing: 0pt, pdf.artifact(taper(100%, weight: 2pt, fill: primary)))
  },
)

#let stats-frame(node) = if node.is_framed {
  let is-under-rule = node.at("is_under_rule", default: false) and not design.is_card
  (bottom: 1.4pt + primary, top: if not is-under-rule { 1.4pt + primary })
}
#let group-name(name) = spaced(label-size(0.72), name.join(), fill: soft-ink)
#let cell-inset = (x: 0.5em, y: 0.3em)
#let table-text = text.with(size: small(0.95), ..sans)

#let kinds = (
  // In a line of text.
  anchor: (..) => none,
  strong: (_, body, ..) => strong(body.join()),
  emphasis: (_, body, ..) => emph(body.join()),
  code: (_, body, ..) => text(font: "DejaVu Sans Mono", size: small(0.8), body.join()),
  struck: (_, body, ..) => strike(body.join()),
  underlined: (_, body, ..) => underline(body.join()),
  raised: (_, body, ..) => super(body.join()),
  lowered: (_, body, ..) => sub(body.join()),
  quoted: (_, body, ..) => [“#body.join()”],
  line-break: (..) => linebreak(),
  long-word: (node, ..) => node.children.join().clusters().map(box).join(),
  ours: (_, body, ..) => text(fill: ours-ink, body.join()),
  ours-tag: (_, body, ..) => {
    h(0.6em, weak: true) + text(fill: ours-ink, weight: "bold", style: "normal", smallcaps(body.join())) + h(0.25em)
  },
  tag: (_, body, ..) => text(fill: soft-ink, weight: "regular", size: small(0.9))[(#body.join())],
  aside: (_, body, ..) => text(fill: soft-ink, size: 7.5pt, style: "italic", body.join()),
  math: (node, ..) => formula(node, false),
  icon: (node, ..) => icon(node),
  checkbox: (node, ..) => box(width: 0.75em, height: 0.75em, baseline: 0.05em, stroke: 0.6pt + ink, inset: 0.12em, {
    if node.checked { pdf.artifact(rect(width: 100%, height: 100%, fill: ink, stroke: none)) }
  }),
  web-link: (node, body, ..) => link(node.url, text(fill: primary, body.join())),
  link: (node, body, system) => linked(node, link-words(node, body, system)),

  // Paragraphs.
  paragraph: (_, body, ..) => par(body.join()),
  opening: (node, words, letter) => if node.at("continued", default: false) { par(words.join()) } else {
    drop-cap(letter.join(), words, node.children.map(stand-in))
  },
  card-continued: (node, name, ..) => block(width: 100%, stroke: (bottom: 0.7pt + gilt), inset: (bottom: 1.5pt), {
    display(node.size * 1pt, name.join()) + continued((continued: true))
  }),
  lead: (_, body, ..) => par(emph(body.join())),
  term: (_, body, ..) => par(strong(body.join())),
  title: (_, body, ..) => body.join(),
  note: (_, body, ..) => par(text(size: small(0.84), fill: soft-ink, body.join())),
  fine-print: (_, body, ..) => {
    set par(leading: 0.1em)
    text(size: 7pt, fill: soft-ink, ..sans, body.join())
  },
  legend: (_, body, ..) => par(text(size: 7pt, fill: soft-ink, body.join())),
  caption: (_, body, ..) => align(center, par(text(size: small(0.88), style: "italic", fill: soft-ink, body.join()))),
  heading: (node, body, head) => {
    let title(look) = heading(level: node.at("level", default: 1), look(body.join()))
    headings.at(node.look)(node, title, head.join())
  },
  rule: (..) => align(center, flourish(120pt)),

  // Blocks that hold others.
  group: (_, body, ..) => body.join(),
  entry: (_, body, ..) => body.join(),
  illustration: (_, body, head) => (head + body).join(),
  emblazoned: (_, body, emblem) => if emblem == () { body.join() } else {
    grid(columns: (44pt, 1fr), gutter: 8pt, align: horizon, emblem.join(), body.join())
  },
  indented: (_, body, head) => pad(left: 1.2em, (head + body).join()),
  item: (_, body, head) => (head + body).join(),
  bullets: (_, items, ..) => list(tight: false, ..items),
  numbers: (node, items, ..) => enum(
    tight: false,
    ..node.children.zip(items).map(((item, body)) => enum.item(item.number, body)),
  ),
  listing-line: (_, body, ..) => block(spacing: 0.25em, body.join() + " "),
  listing: (_, lines, ..) => block(
    width: 100%,
    fill: tint,
    inset: 0.6em,
    text(font: "DejaVu Sans Mono", size: small(0.75), lines.join()),
  ),
  ruling: (node, body, head) => block(width: 100%, stroke: (left: 1.4pt + ours-ink), inset: (left: 0.75em, y: 0.1em), {
    set text(size: small(0.92))
    block(below: 0.28em, text(weight: "semibold", head.join()) + continued(node))
    body.join()
  }),
  panel: (node, body, head) => block(width: 100%, stroke: 0.7pt + gilt, radius: 4pt, inset: 0.7em, {
    set text(size: small(0.98), ..sans)
    if head != () { block(below: 0.4em, display(1.15em, head.join()) + continued(node)) }
    body.join()
  }),
  readings: (node, body, head) => block(width: 100%, {
    set text(fill: soft-ink)
    block(below: 0.28em, emph(head.join()) + continued(node))
    body.join()
  }),
  stat: (node, value, label) => grid.cell(
    colspan: node.colspan,
    par(hanging-indent: 0.9em, text(fill: primary, weight: "bold", label.join()) + h(0.15em) + value.join()),
  ),
  stat-in-run: (node, value, label) => {
    let stat = text(fill: primary, weight: "bold", label.join()) + h(0.05em) + value.join()
    if node.is_short { box(stat) } else { stat }
  },
  stat-run: (_, stats, name) => grid.cell(colspan: 2, par(hanging-indent: 0.9em, {
    let name = if name != () { (text(fill: soft-ink, style: "italic", name.join()),) }
    (name + stats).join(h(0.45em, weak: true) + " ")
  })),
  stat-cell: (_, value, label) => {
    align(center + bottom, stack(spacing: 0.15em, text(size: label-size(0.92), fill: primary, weight: "bold", label.join()), value.join()))
  },
  stat-row: (_, cells, name) => grid.cell(colspan: 2, {
    let is-tight = design.is_card and cells.len() > 4
    set text(size: 7pt) if is-tight
    let inset(x, _) = (x: if is-tight or x in (0, cells.len() + 1) { 0.4pt } else { 1.5pt })
    let row = grid(columns: cells.len() + 2, column-gutter: 1fr, inset: inset, align: bottom, [], ..cells, [])
    if name == () { row } else { grid(columns: (6em, 1fr), align: horizon, group-name(name), row) }
  }),
  stat-divider: (node, name, ..) => grid.cell(colspan: 2, {
    if not node.is_first { block(spacing: 0pt, inset: (y: 0.12em), pdf.artifact(taper(100%, weight: 1.1pt))) }
    if name != () { block(above: 0.1em, group-name(name)) }
  }),
  stats: (node, stats, ..) => block(width: 100%, fill: tint, stroke: stats-frame(node), inset: (x: 0.6em, y: 0.45em), {
    set text(size: small(0.96), ..sans)
    grid(columns: (1fr, 1fr), column-gutter: 6pt, row-gutter: 0.22em, ..stats)
  }),
  equation: (node, ..) => equation(node),
  picture: (node, ..) => block-picture(node),
  portrait: (node, _, summary) => if summary == () { portrait(node) } else {
    grid(columns: (1fr, 120pt), gutter: 10pt, align: horizon, summary.join(), portrait(node, widest: 120))
  },

  // Tables.
  cell: (node, body, ..) => table.cell(
    colspan: node.colspan,
    align: (center: center, right: right).at(node.align, default: start),
    if node.at("is_label", default: false) { text(weight: "bold", body.join()) } else { body.join() },
  ),
  row: (_, cells, ..) => cells,
  rows: (_, rows, ..) => rows,
  split-table: (_, tables, ..) => tables.join(),
  column-sample: (_, cells, ..) => table-text(pad(x: cell-inset.x + 0.03em, stack(..cells))),
  table: (node, rows, head) => block(width: 100%, {
    let (header, caption) = (head.filter(part => type(part) == array), head.filter(part => type(part) != array))
    if caption != () { block(below: 0.25em, display(1.1em, caption.join()) + continued(node)) }
    set text(size: small(0.95 * node.scale), ..sans)
    set par(leading: leading - 0.07em)
    let header-cell(cell) = {
      let (body, ..options) = cell.fields()
      table.cell(..options, text(weight: "bold", fill: primary, body))
    }
    let strip(rows) = table(
      columns: node.widths.map(width => width * 1fr),
      inset: cell-inset,
      stroke: none,
      align: (_, y) => if y < header.len() { bottom } else { top },
      fill: (_, y) => if y < header.len() { band } else if calc.odd(y - header.len()) { tint },
      ..if header != () { (table.header(..header.flatten().map(header-cell)),) },
      table.hline(stroke: 0.8pt + primary),
      ..rows.flatten(),
      table.hline(stroke: 0.8pt + primary),
    )
    if "strips" not in node { strip(rows) } else {
      grid(columns: (1fr,) * node.strips, column-gutter: 8pt, ..rows.join().chunks(rows.len()).map(strip))
    }
  }),

  // The contents and the index.
  contents-line: (node, body, ..) => if node.look == "contents-0" {
    let title = if node.number > 0 [#node.number. ] + body.join()
    text(size: large(12.5pt), fill: primary, weight: "semibold", leader-line(node, display(1em, title)))
  } else if node.look == "contents-1" {
    pad(left: 1em, leader-line(node, text(weight: "semibold", body.join())))
  } else { pad(left: 2em, leader-line(node, body.join())) },
  letter: (_, body, ..) => pad(bottom: 0.5pt, block(width: 100%, stroke: (bottom: 0.7pt + gilt), {
    text(font: heading-font, size: lesser(13pt), fill: primary, weight: "semibold", body.join())
  })),
  index-line: (node, body, ..) => text(size: 8.3pt, ..sans, par(leading: 0.1em, hanging-indent: 0.9em, linked(node, {
    body.join() + ",\u{a0}" + text(fill: primary, weight: "semibold", node.page)
  }))),
)

// Typst keeps the result of every call, so plain loops here save a large book much memory.
#let draw(node) = {
  let body = for part in node.children {
    (if type(part) == str { part } else if type(part) == array { text(hyphenate: true, ..part) } else { draw(part) },)
  }
  let head = for part in node.at("head", default: ()) { (if type(part) == str { part } else { draw(part) },) }
  let drawn = kinds.at(node.kind)(node, () + body, () + head)
  if "dir" in node {
    set text(dir: if node.dir == "rtl" { rtl } else { ltr })
    block(width: 100%, drawn)
  } else { drawn }
}

// Each nested block costs Typst memory, so slices sit in the column itself, with their own spacing taken off.
#let no-spacing = v(0pt, weak: true)
#let stacked(slices, flush: false) = for slice in slices {
  no-spacing + v(slice.gap * 1pt)
  // The wide gaps take most of the slack.
  if flush { v(calc.pow(slice.gap, 1.4) * 1fr) }
  no-spacing + draw(slice.node) + parbreak()
}
