#!/bin/sh
# Rebuilds the two fonts from Debian's fonts-noto-cjk, with python3-fonttools.
# The regular one keeps ASCII, a few signs, and the 2,350 common Hangul
# syllables of KS X 1001. The bold one keeps ASCII.
set -eu
cd "$(dirname "$0")"
python=${PYTHON:-/usr/bin/python3}
hangul=$("$python" -c 'print(",".join(f"{c:x}" for c in range(0xAC00, 0xD7A4) if len(chr(c).encode("euc-kr")) == 2))')

subset() {
	"$python" -m fontTools.subset "/usr/share/fonts/opentype/noto/NotoSansCJK-$1.ttc" --font-number=1 \
		--unicodes="$3" --layout-features= --no-hinting --name-IDs='*' \
		--drop-tables+=BASE,GPOS,GSUB,VORG,vhea,vmtx --output-file="$2"
}
subset Regular regular.otf "20-7e,ab,b1,b2,b3,b7,bb,d7,3b1,2013,2014,2018,2019,201c,201d,2026,2190-2193,2212,2264,2265,$hangul"
subset Bold bold.otf 20-7e,ab,bb,d7
