//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The numbers from 0 to 8, as float32.
DATA counting<>+0(SB)/4, $0.0
DATA counting<>+4(SB)/4, $1.0
DATA counting<>+8(SB)/4, $2.0
DATA counting<>+12(SB)/4, $3.0
DATA counting<>+16(SB)/4, $4.0
DATA counting<>+20(SB)/4, $5.0
DATA counting<>+24(SB)/4, $6.0
DATA counting<>+28(SB)/4, $7.0
DATA counting<>+32(SB)/4, $8.0
GLOBL counting<>(SB), RODATA|NOPTR, $36

#define DX_    Y0
#define SQUARE Y1
#define WEIGHT Y2
#define TEMP   Y3
#define COLUMN Y4
#define DY_    Y5
#define DY2    Y6
#define ROW    Y7
#define LEFT   Y8
#define FALL   Y9
#define RED    Y10
#define GREEN  Y11
#define BLUE   Y12
#define ZERO   Y13
#define ONE    Y14

#define ADD_CHANNEL(color, offset) \
	VMULPS  color, WEIGHT, TEMP;    \
	VADDPS  offset(DI), TEMP, TEMP; \
	VMOVUPS TEMP, offset(DI)

// func addAVX(s *splat)
TEXT ·addAVX(SB), NOSPLIT, $0-8
	MOVQ         s+0(FP), AX
	MOVQ         splat_samples(AX), R8       // the row's first block
	IMUL3Q       $block__size, splat_stride(AX), R9
	MOVQ         splat_shadow(AX), R10       // the row's first shadow cell
	MOVQ         (splat_shadow+8)(AX), R11   // the length of shadow
	MOVQ         splat_shadowStride(AX), R12
	MOVQ         splat_rows(AX), BX
	VBROADCASTSS splat_left(AX), LEFT
	VBROADCASTSS splat_falloff(AX), FALL
	VBROADCASTSS (splat_color+rgb_r)(AX), RED
	VBROADCASTSS (splat_color+rgb_g)(AX), GREEN
	VBROADCASTSS (splat_color+rgb_b)(AX), BLUE
	VBROADCASTSS counting<>+4(SB), ONE
	VXORPS       ZERO, ZERO, ZERO
	VXORPS       ROW, ROW, ROW

row:
	VBROADCASTSS splat_top(AX), DY_
	VADDPS       ROW, DY_, DY_
	VMULPS       DY_, DY_, DY2
	VMOVUPS      counting<>(SB), COLUMN
	MOVQ         R8, DI
	MOVQ         R10, SI
	MOVQ         splat_blocks(AX), CX

block:
	VADDPS COLUMN, LEFT, DX_
	VMULPS DX_, DX_, SQUARE
	VADDPS DY2, SQUARE, SQUARE
	VMULPS FALL, SQUARE, WEIGHT
	VSUBPS WEIGHT, ONE, WEIGHT
	VMAXPS ZERO, WEIGHT, WEIGHT
	VMULPS WEIGHT, WEIGHT, WEIGHT
	CMPB   splat_coned(AX), $0
	JEQ    shadow

	// This is cone.share, worked out in the place of dx.
	VBROADCASTSS (splat_cone+cone_x)(AX), TEMP
	VMULPS       TEMP, DX_, DX_
	VBROADCASTSS (splat_cone+cone_y)(AX), TEMP
	VMULPS       DY_, TEMP, TEMP
	VADDPS       TEMP, DX_, DX_
	VSQRTPS      SQUARE, SQUARE
	VDIVPS       SQUARE, DX_, DX_
	VBROADCASTSS (splat_cone+cone_edge)(AX), TEMP
	VSUBPS       TEMP, DX_, DX_
	VBROADCASTSS (splat_cone+cone_scale)(AX), TEMP
	VMULPS       TEMP, DX_, DX_
	VMINPS       ONE, DX_, DX_  // the NaN at the light itself becomes 1 too
	VMAXPS       ZERO, DX_, DX_
	VMULPS       DX_, WEIGHT, WEIGHT

shadow:
	TESTQ  R11, R11
	JZ     sum
	VMULPS (SI), WEIGHT, WEIGHT

sum:
	ADD_CHANNEL(RED, block_r)
	ADD_CHANNEL(GREEN, block_g)
	ADD_CHANNEL(BLUE, block_b)
	VBROADCASTSS counting<>+32(SB), TEMP
	VADDPS       TEMP, COLUMN, COLUMN
	ADDQ         $block__size, DI
	ADDQ         $(4*const_lanes), SI
	DECQ         CX
	JNZ          block

	VBROADCASTSS counting<>+8(SB), TEMP
	VADDPS       TEMP, ROW, ROW
	ADDQ         R9, R8
	LEAQ         (R10)(R12*4), R10
	DECQ         BX
	JNZ          row
	VZEROUPPER
	RET
