package syntax

import "testing"

func TestEncodeLikeUndoesDecode(t *testing.T) {
	for _, file := range []string{
		"", "é\nb", "a\r\nb\r\n", "a\rb\r", "\ufeffa\r\n", "\xff\xfea\x00\r\x00\n\x00", "\xfe\xff\x00a\x00\n",
	} {
		again := EncodeLike([]byte(file), Decode([]byte(file)))
		if string(again) != file {
			t.Errorf("%q came back as %q", file, again)
		}
	}
}
