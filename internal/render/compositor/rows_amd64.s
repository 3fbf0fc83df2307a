//go:build !purego

#include "textflag.h"

// Each half of a register holds a cell, as four words of 32 bits: the glyph, FG, BG, and then a Cell's two
// coats or a grid.Cell's Glow. A mask is all ones in the words for which something is true.

// WORDS declares the four words of a constant.
#define WORDS(name, glyph, fg, bg, last) \
	DATA  name<>+0(SB)/4, $glyph;  \
	DATA  name<>+4(SB)/4, $fg;     \
	DATA  name<>+8(SB)/4, $bg;     \
	DATA  name<>+12(SB)/4, $last;  \
	GLOBL name<>(SB), RODATA|NOPTR, $16

// These are orders for VPSHUFD, which copy one word of each cell to all four.
#define ALL_GLYPH $0x00
#define ALL_FG    $0x55
#define ALL_BG    $0xaa

// These are choices for VPBLENDD, which take one word of each cell from its first register.
#define THE_GLYPH $0x11
#define THE_FG    $0x22
#define THE_BG    $0x44
#define THE_LAST  $0x88

WORDS(noPadding, 0xffffffff, 0xffffffff, 0xffffffff, 0xff)
WORDS(backParts, 0, 0, 0xffffffff, 0xffff0000)
WORDS(withBackground, 0, 0, 0, 0x8000)
WORDS(whiteSpace, 0x20, 0x1ffffff, 0, 0)

// PAINT makes the cell that is in "behind" what it is once the one in "art" has been drawn over it.
// The other registers are its scratch, and the constants that paintAVX2 loads.
#define PAINT(art, behind, isZero, lacksBG, keep, unpadded, zero, backBits, flag, lit, glowing) \
	VPAND     unpadded, art, isZero;          \
	VPCMPEQD  zero, isZero, isZero;           \
	VPSHUFD   ALL_BG, isZero, lacksBG;        \
	VPSHUFD   ALL_GLYPH, isZero, keep;        \
	VPBLENDVB isZero, lit, glowing, isZero;   \
	VPBLENDD  THE_LAST, isZero, art, art;     \
	VPAND     flag, lacksBG, isZero;          \
	VPANDN    art, isZero, art;               \
	VPAND     backBits, lacksBG, lacksBG;     \
	VPOR      lacksBG, keep, keep;            \
	VPBLENDVB keep, behind, art, behind

// func paintAVX2(cells *Cell, stride int, first []grid.Cell, second *grid.Cell, rows int, b brush)
TEXT ·paintAVX2(SB), NOSPLIT, $0-64
	MOVQ           cells+0(FP), DI
	MOVQ           stride+8(FP), R8
	MOVQ           first_base+16(FP), SI
	MOVQ           first_len+24(FP), CX
	MOVQ           second+40(FP), R9
	MOVQ           rows+48(FP), DX
	SHLQ           $4, R8                // bytes from one row of cells to the next
	SUBQ           SI, R9                // likewise, of the art
	SHLQ           $4, CX                // bytes in a row
	MOVQ           CX, BX
	ANDQ           $-32, BX              // those that are in pairs of cells
	LEAQ           b+56(FP), AX
	VBROADCASTI128 noPadding<>(SB), Y8
	VPXOR          Y9, Y9, Y9
	VBROADCASTI128 backParts<>(SB), Y10
	VBROADCASTI128 withBackground<>(SB), Y11
	VPBROADCASTD   (AX), Y12             // the coats of a cell that takes light
	VPBROADCASTD   4(AX), Y13            // those of one that glows

row:
	XORQ  AX, AX
	TESTQ BX, BX
	JZ    odd

pair:
	VMOVDQU (SI)(AX*1), Y0
	VMOVDQU (DI)(AX*1), Y1
	PAINT(Y0, Y1, Y2, Y3, Y4, Y8, Y9, Y10, Y11, Y12, Y13)
	VMOVDQU Y1, (DI)(AX*1)
	ADDQ    $32, AX
	CMPQ    AX, BX
	JB      pair

odd:
	CMPQ    AX, CX
	JAE     next
	VMOVDQU (SI)(AX*1), X0
	VMOVDQU (DI)(AX*1), X1
	PAINT(X0, X1, X2, X3, X4, X8, X9, X10, X11, X12, X13)
	VMOVDQU X1, (DI)(AX*1)

next:
	ADDQ R8, DI
	ADDQ R9, SI
	DECQ DX
	JNZ  row
	VZEROUPPER
	RET

// inOrder is for VPERMD. It takes cells 0, 2, 4, 6, 1, 3, 5 and 7 to their own places.
DATA inOrder<>+0(SB)/8, $0x0703060205010400
GLOBL inOrder<>(SB), RODATA|NOPTR, $8

// EIGHT fills a register with a number, in each of its eight words.
#define EIGHT(number, x, y) \
	MOVL         number, AX; \
	VMOVD        AX, x;      \
	VPBROADCASTD x, y

// shuffled is the reverse of inOrder.
DATA shuffled<>+0(SB)/8, $0x0705030106040200
GLOBL shuffled<>(SB), RODATA|NOPTR, $8

// In lightAVX2, these registers hold constants.
#define WHOLE    Y10 // wholeShare
#define PER_STEP Y11 // 1 / wholeShare
#define ONE      Y12
#define HALF     Y13
#define BYTE     Y14 // 255
#define ORDER    Y15 // shuffled

// CHANNEL lights the channel that is in the lowest byte of each word of "out". Y4 has the shares, and
// Y5 is a mask of those that are whole.
#define CHANNEL(out, light) \
	VSUBPS     ONE, light, Y6;     \
	VMULPS     Y4, Y6, Y6;         \
	VADDPS     ONE, Y6, Y6;        \
	VBLENDVPS  Y5, light, Y6, Y6;  \
	VPAND      BYTE, out, out;     \
	VCVTDQ2PS  out, out;           \
	VMULPS     Y6, out, out;       \
	VADDPS     HALF, out, out;     \
	VMAXPS     HALF, out, out;     \
	VCVTTPS2DQ out, out;           \
	VPMINUD    BYTE, out, out

// COLORS lights eight colours by the shares in the lowest bits of Y4, and by the light in Y7, Y8 and Y9.
// None stays None.
#define COLORS(colors) \
	VPSLLD    $20, Y4, Y4;         \
	VPSRLD    $20, Y4, Y4;         \
	VPCMPEQD  WHOLE, Y4, Y5;       \
	VCVTDQ2PS Y4, Y4;              \
	VMULPS    PER_STEP, Y4, Y4;    \
	VPSRLD    $16, colors, Y0;     \
	CHANNEL(Y0, Y7);               \
	VPSRLD    $24, colors, Y1;     \
	VPSLLD    $8, Y1, Y1;          \
	VPOR      Y1, Y0, Y0;          \
	VPSLLD    $8, Y0, Y0;          \
	VPSRLD    $8, colors, Y1;      \
	CHANNEL(Y1, Y8);               \
	VPOR      Y1, Y0, Y0;          \
	VPSLLD    $8, Y0, Y0;          \
	CHANNEL(colors, Y9);           \
	VPOR      Y0, colors, colors

// PUT stores the colours of two cells, which the given order takes from a register to the middle words.
#define PUT(from, order, offset) \
	VPSHUFD  order, from, Y4;           \
	VPBLENDD $0x99, offset(DI), Y4, Y4; \
	VMOVDQU  Y4, offset(DI)

// func lightAVX2(row []Cell, red, green, blue *float32)
TEXT ·lightAVX2(SB), NOSPLIT, $32-48
	MOVQ      row_base+0(FP), DI
	MOVQ      row_len+8(FP), CX
	MOVQ      red+24(FP), R8
	MOVQ      green+32(FP), R9
	MOVQ      blue+40(FP), R10
	EIGHT($0x800, X10, WHOLE)
	EIGHT($0x3a000000, X11, PER_STEP)
	EIGHT($0x3f800000, X12, ONE)
	EIGHT($0x3f000000, X13, HALF)
	EIGHT($0xff, X14, BYTE)
	VPMOVZXBD shuffled<>(SB), ORDER
	XORQ      BX, BX

block:
	VMOVDQU (DI), Y0
	VMOVDQU 64(DI), Y1
	VSHUFPS $0xff, 32(DI), Y0, Y4 // the coats of four cells
	VSHUFPS $0xff, 96(DI), Y1, Y5
	VSHUFPS $0x88, Y5, Y4, Y4     // those of all eight, in the shuffled order
	VPSLLW  $4, Y4, Y5
	VPTEST  Y5, Y5
	JZ      next                  // none has a share
	VSHUFPS $0x99, 32(DI), Y0, Y0 // the colours of four cells
	VSHUFPS $0x99, 96(DI), Y1, Y1
	VSHUFPS $0x88, Y1, Y0, Y2     // the FG of all eight
	VSHUFPS $0xdd, Y1, Y0, Y3     // their BG
	VMOVDQU Y4, coats-32(SP)
	VPERMPS (R8)(BX*4), ORDER, Y7
	VPERMPS (R9)(BX*4), ORDER, Y8
	VPERMPS (R10)(BX*4), ORDER, Y9

	VPXOR    Y0, Y0, Y0
	VPCMPEQD Y0, Y2, Y0
	VPSRLD   $7, Y0, Y0 // white, where FG is None
	VPOR     Y0, Y2, Y2
	COLORS(Y2)
	VMOVDQU  coats-32(SP), Y4
	VPSRLD   $16, Y4, Y4
	VPSLLW   $4, Y4, Y5
	VPTEST   Y5, Y5
	JZ       put // no background has a share
	COLORS(Y3)

put:
	VPUNPCKLDQ Y3, Y2, Y0
	VPUNPCKHDQ Y3, Y2, Y1
	PUT(Y0, $0x10, 0)
	PUT(Y0, $0x38, 32)
	PUT(Y1, $0x10, 64)
	PUT(Y1, $0x38, 96)

next:
	ADDQ $128, DI
	ADDQ $8, BX
	CMPQ BX, CX
	JB   block
	VZEROUPPER
	RET

// func styledAVX2(cells []Cell, changes stylist.Changes) uint64
TEXT ·styledAVX2(SB), NOSPLIT, $0-48
	MOVQ         cells_base+0(FP), SI
	MOVQ         cells_len+8(FP), CX
	SHLQ         $4, CX
	EIGHT(changes_Glyphs+24(FP), X8, Y8)
	EIGHT(changes_Spaces+28(FP), X9, Y9)
	EIGHT(changes_Backgrounds+32(FP), X10, Y10)
	EIGHT($0x20, X11, Y11)
	EIGHT($7, X12, Y12)
	VPMOVZXBD    inOrder<>(SB), Y13
	XORQ         DX, DX

block: // from the last to the first
	VMOVDQU   -128(SI)(CX*1), Y0
	VMOVDQU   -64(SI)(CX*1), Y1
	VSHUFPS   $0xcc, -96(SI)(CX*1), Y0, Y0 // the glyphs and the coats of four cells
	VSHUFPS   $0xcc, -32(SI)(CX*1), Y1, Y1
	VSHUFPS   $0x88, Y1, Y0, Y2            // the glyphs of all eight
	VSHUFPS   $0xdd, Y1, Y0, Y3            // their coats
	VPCMPEQD  Y11, Y2, Y2
	VPBLENDVB Y2, Y9, Y8, Y2               // the roles that change each glyph
	VPSRLD    $12, Y3, Y4
	VPAND     Y12, Y4, Y4                  // the role of the front
	VPSRLD    $28, Y3, Y3                  // that of the back, which has no flag
	VPSRLVD   Y4, Y2, Y2
	VPSRLVD   Y3, Y10, Y3
	VPOR      Y2, Y3, Y2
	VPSLLD    $31, Y2, Y2
	VPERMD    Y2, Y13, Y2
	VMOVMSKPS Y2, AX
	SHLQ      $8, DX
	ORQ       AX, DX
	SUBQ      $128, CX
	JNZ       block

	MOVQ DX, ret+40(FP)
	VZEROUPPER
	RET

// func settleAVX2(row []grid.Cell, cells *Cell, ui *grid.Cell, back grid.Color) (isASCII bool)
TEXT ·settleAVX2(SB), NOSPLIT, $0-49
	MOVQ           row_base+0(FP), DI
	MOVQ           row_len+8(FP), CX
	MOVQ           cells+24(FP), SI
	MOVQ           ui+32(FP), DX
	SHLQ           $4, CX
	EIGHT(back+40(FP), X8, Y8)
	VBROADCASTI128 whiteSpace<>(SB), Y9
	VPBLENDD       THE_BG, Y8, Y9, Y8   // what a cell takes for each thing that it lacks
	VPXOR          Y10, Y10, Y10
	VMOVDQA        Y9, Y11              // the least glyph so far
	VMOVDQA        Y9, Y12              // the greatest
	XORQ           AX, AX

pair:
	VMOVDQU   (SI)(AX*1), Y0
	VPCMPEQD  Y10, Y0, Y1
	VPAND     Y8, Y1, Y1
	VPOR      Y1, Y0, Y0            // the cell, which now lacks nothing
	VPSHUFD   ALL_BG, Y0, Y1
	VPBLENDD  THE_GLYPH, Y9, Y1, Y1 // a space on its background
	VPCMPEQD  Y1, Y0, Y2
	VPSHUFD   ALL_GLYPH, Y2, Y3
	VPSHUFD   ALL_FG, Y2, Y2
	VPOR      Y3, Y2, Y2            // its glyph would not show
	VPBLENDVB Y2, Y1, Y0, Y0

	VMOVDQU   (DX)(AX*1), Y4
	VPCMPEQD  Y10, Y4, Y2
	VPBLENDD  THE_FG, Y9, Y1, Y1    // what the interface takes for the colours that it lacks
	VPAND     Y1, Y2, Y1
	VPOR      Y1, Y4, Y4
	VPSHUFD   ALL_GLYPH, Y2, Y2     // the interface has nothing here
	VPBLENDVB Y2, Y0, Y4, Y0
	VPBLENDD  THE_LAST, Y10, Y0, Y0
	VMOVDQU   Y0, (DI)(AX*1)
	VPMINUD   Y0, Y11, Y11
	VPMAXUD   Y0, Y12, Y12
	ADDQ      $32, AX
	CMPQ      AX, CX
	JB        pair

	VEXTRACTI128 $1, Y11, X0
	VEXTRACTI128 $1, Y12, X1
	VPMINUD      X0, X11, X0
	VPMAXUD      X1, X12, X1
	VMOVD        X0, AX
	VMOVD        X1, BX
	CMPL         AX, $0x20
	SETCC        AX
	CMPL         BX, $0x7e
	SETLS        BX
	ANDB         BX, AX
	MOVB         AX, isASCII+48(FP)
	VZEROUPPER
	RET
