// Reports the width and height of each node, and prints nothing.

#import "nodes.typ": *

#let main(job) = styled({
  set text(size: job.size * 1pt)
  context [#metadata(job.nodes.map(((node, width)) => {
    let size = measure(block(width: if width == none { auto } else { width * 1pt }, draw(node)))
    (size.width.pt(), size.height.pt())
  })) <sizes>]
})
