// Draws the tree that `read/tex.py` builds.

#let rows(node, rows) = math.mat(
  delim: node.fences.clusters().map(fence => if fence != " " { fence }),
  align: if node.name.ends-with("matrix") { center } else { left },
  column-gap: if node.name.starts-with("align") { 0.28em } else { 0.8em },
  ..rows,
)

#let drawn(node) = {
  let parts = node.children.map(part => if type(part) == str { part } else { drawn(part) })
  let script(side) = if node.at(side) != none { drawn(node.at(side)) }
  if node.kind == "run" { parts.sum(default: []) }
  else if node.kind == "symbol" { [#symbol(parts.first())] }
  else if node.kind == "text" { text(parts.first()) }
  else if node.kind == "space" { h(node.width * 1em) }
  else if node.kind == "op" { math.op(parts.first(), limits: parts.first() in ("min", "max", "lim")) }
  else if node.kind == "attach" { math.attach(parts.first(), t: script("t"), b: script("b")) }
  else if node.kind == "cells" { parts }
  else if node.kind == "rows" { rows(node, parts) }
  else { dictionary(math).at(node.kind)(..parts) }
}

#let formula(node, is-block) = math.equation(block: is-block, alt: node.head.first(), drawn(node.formula))

// One that is wider than its column is set smaller or, if it is much wider and can break, on several lines.
#let equation(node) = layout(room => {
  let body = formula(node, true)
  let share = calc.min(1, room.width / calc.max(1pt, measure(body).width))
  let wraps = share < 0.7 and node.formula.children.len() > 5
  pad(y: 0.3em, if wraps { par(formula(node, false)) } else { text(size: share * 1em, body) })
})
