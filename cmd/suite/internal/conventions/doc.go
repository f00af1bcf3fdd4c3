// Package conventions has only tests. They read the repository's source, and
// hold it to the rules in docs/architecture.md: the layers, the style and the messages.
package conventions
