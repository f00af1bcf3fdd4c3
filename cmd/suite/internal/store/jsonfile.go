package store

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	jsonVersion = 1
	// fileLimit is the size of the largest JSON file, and of the accounts file.
	fileLimit = 4 * disk.MiB
)

var errGarbled = game.Say("file.garbled")

// envelope is the whole of a JSON file.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
	// Merged names the last pending files that Data includes, so that none is merged twice.
	Merged []string `json:"merged,omitempty"`
}

func writeJSON[T any](path string, contents envelope[T]) error {
	data, err := encodeJSON(contents)
	if err != nil {
		return err
	}
	return write(path, data)
}

func encodeJSON[T any](contents envelope[T]) ([]byte, error) {
	contents.Version = jsonVersion
	data, err := json.MarshalIndent(contents, "", "\t")
	if err != nil {
		return nil, err
	}
	data = append(data, '\n')
	if len(data) > fileLimit {
		return nil, disk.TooLarge(fileLimit)
	}
	return data, nil
}

// readJSON reads a file over some defaults, which it uses up. The file is damaged if trying again cannot help.
func readJSON[T any](path string, defaults T) (contents envelope[T], damaged bool, err error) {
	data, err := disk.Read(path, fileLimit)
	if err != nil {
		return envelope[T]{}, disk.Unfit(err), err
	}
	contents, err = decodeJSON(data, defaults)
	return contents, err != nil, err
}

func decodeJSON[T any](data []byte, defaults T) (envelope[T], error) {
	// The version is read first, since a newer file may hold any data at all.
	var outside envelope[json.RawMessage]
	decoder := json.NewDecoder(strings.NewReader(disk.Text(data)))
	err := decoder.Decode(&outside)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return envelope[T]{}, disk.ErrCut
	case outside.Version > jsonVersion:
		return envelope[T]{}, disk.ErrNewer
	case err != nil, outside.Version < 1, !atEnd(decoder):
		return envelope[T]{}, errGarbled
	}
	contents := envelope[T]{Data: defaults, Merged: outside.Merged}
	if err := json.Unmarshal(outside.Data, &contents.Data); err != nil {
		return envelope[T]{}, errGarbled
	}
	return contents, nil
}

// atEnd reports whether nothing follows the value that a decoder has read.
func atEnd(decoder *json.Decoder) bool {
	_, err := decoder.Token()
	return errors.Is(err, io.EOF)
}
