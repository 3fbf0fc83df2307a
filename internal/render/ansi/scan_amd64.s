//go:build !purego

#include "textflag.h"

// A register holds four cells, or two grid.Cells. A grid.Cell is four words of 32 bits: Glyph, FG, BG and Glow.

// These are orders for VPSHUFB: each byte names the byte that is to take its place, or is 0x80 for a zero.

// gather makes a cell of a grid.Cell, in the low half of its place: BG, FG and the glyph's low byte.
DATA gather<>+0(SB)/8, $0x80000605040a0908
DATA gather<>+8(SB)/8, $0x8080808080808080
GLOBL gather<>(SB), RODATA|NOPTR, $16

// overInk copies the glyph's byte of each cell over its glyph ink, and clears the rest.
DATA overInk<>+0(SB)/8, $0x8080060606808080
DATA overInk<>+8(SB)/8, $0x80800e0e0e808080
GLOBL overInk<>(SB), RODATA|NOPTR, $16

// func packAVX2(cells []cell, row []grid.Cell) (isChanged, isASCII bool)
TEXT ·packAVX2(SB), NOSPLIT, $0-50
	MOVQ           cells_base+0(FP), DI
	MOVQ           row_base+24(FP), SI
	MOVQ           row_len+32(FP), CX
	VBROADCASTI128 gather<>(SB), Y8
	VBROADCASTI128 overInk<>(SB), Y9
	MOVL           $0x20, AX
	VMOVD          AX, X10
	VPBROADCASTB   X10, Y11             // a space in each byte
	VPBROADCASTD   X10, Y12             // the least glyph so far, in the first word of each half
	VMOVDQA        Y12, Y13             // the greatest
	VPXOR          Y14, Y14, Y14        // the bits that have changed

block:
	VMOVDQU     (SI), Y0
	VMOVDQU     32(SI), Y1
	VPMINUD     Y0, Y1, Y2
	VPMAXUD     Y0, Y1, Y3
	VPMINUD     Y2, Y12, Y12
	VPMAXUD     Y3, Y13, Y13
	VPSHUFB     Y8, Y0, Y0
	VPSHUFB     Y8, Y1, Y1
	VPUNPCKLQDQ Y1, Y0, Y0    // cells 0, 2, 1 and 3
	VPERMQ      $0xd8, Y0, Y0 // in order
	VPSHUFB     Y9, Y0, Y1
	VPCMPEQB    Y11, Y1, Y1
	VPANDN      Y0, Y1, Y0    // a space has no glyph ink
	VPXOR       (DI), Y0, Y1
	VPOR        Y1, Y14, Y14
	VMOVDQU     Y0, (DI)
	ADDQ        $64, SI
	ADDQ        $32, DI
	SUBQ        $4, CX
	JNZ         block

	VPTEST       Y14, Y14
	SETNE        isChanged+48(FP)
	VEXTRACTI128 $1, Y12, X0
	VEXTRACTI128 $1, Y13, X1
	VPMINUD      X0, X12, X0
	VPMAXUD      X1, X13, X1
	VMOVD        X0, AX
	VMOVD        X1, BX
	CMPL         AX, $0x20
	SETCC        AX                 // none is below ' '
	CMPL         BX, $0x7e
	SETLS        BX                 // none is above '~'
	ANDB         BX, AX
	MOVB         AX, isASCII+49(FP)
	VZEROUPPER
	RET

// func staleAVX2(want, shown []cell, slack cell) uint64
TEXT ·staleAVX2(SB), NOSPLIT, $0-64
	MOVQ         want_base+0(FP), SI
	MOVQ         want_len+8(FP), CX
	MOVQ         shown_base+24(FP), DI
	VPBROADCASTQ slack+48(FP), Y8
	VPXOR        Y9, Y9, Y9
	XORL         AX, AX

block: // from the last to the first
	VMOVDQU   -32(SI)(CX*8), Y0
	VMOVDQU   -32(DI)(CX*8), Y1
	VPSUBUSB  Y0, Y1, Y2
	VPSUBUSB  Y1, Y0, Y3
	VPOR      Y2, Y3, Y0        // how far each byte is off
	VPSUBUSB  Y8, Y0, Y0        // and how far beyond the slack
	VPCMPEQQ  Y9, Y0, Y0
	VMOVMSKPD Y0, BX            // the cells that fit
	XORL      $15, BX
	SHLQ      $4, AX
	ORQ       BX, AX
	SUBQ      $4, CX
	JNZ       block

	MOVQ AX, ret+56(FP)
	VZEROUPPER
	RET

// func fingerprintAVX2(cells []cell, rough cell, multiplier uint64) uint64
TEXT ·fingerprintAVX2(SB), NOSPLIT, $0-48
	MOVQ         cells_base+0(FP), SI
	MOVQ         cells_len+8(FP), CX
	VPBROADCASTQ rough+24(FP), Y8
	VPBROADCASTQ multiplier+32(FP), Y9
	VPSRLQ       $32, Y9, Y10          // its high half
	XORL         AX, AX

block: // from the last to the first
	// AVX2 multiplies only halves of 32 bits, so the product is put together from three.
	VPAND     -32(SI)(CX*8), Y8, Y0
	VPSRLQ    $32, Y0, Y1
	VPMULUDQ  Y9, Y1, Y1
	VPMULUDQ  Y10, Y0, Y2
	VPMULUDQ  Y9, Y0, Y0
	VPADDQ    Y1, Y2, Y1
	VPSLLQ    $32, Y1, Y1
	VPADDQ    Y1, Y0, Y0
	VMOVMSKPD Y0, BX                // the top bit of each
	SHLQ      $4, AX
	ORQ       BX, AX
	SUBQ      $4, CX
	JNZ       block

	MOVQ AX, ret+40(FP)
	VZEROUPPER
	RET
