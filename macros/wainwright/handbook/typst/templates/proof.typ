// A plain sheet of lines and pictures, to learn whether they print.

#import "style.typ": *

#let main(job) = styled({
  set document(title: "Proof", date: none)
  for line in job.lines { par(line) }
  for file in job.pictures { image(file, alt: file) }
})
