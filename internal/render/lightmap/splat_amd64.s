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
#define DY_    Y1
#define LOSS   Y2
#define WEIGHT Y3
#define TEMP   Y4
#define SQUARE Y5
#define ALONG  Y6
#define END    Y7
#define TWO    Y8
#define FALL   Y9
#define RED    Y10
#define GREEN  Y11
#define BLUE   Y12
#define ZERO   Y13
#define ONE    Y14

#define ADD_CHANNEL(color, plane) \
	VMULPS  color, WEIGHT, TEMP;       \
	VADDPS  (plane)(DI*4), TEMP, TEMP; \
	VMOVUPS TEMP, (plane)(DI*4)

// func addAVX(s *splat, to *planes)
TEXT ·addAVX(SB), NOSPLIT, $0-16
	MOVQ         s+0(FP), AX
	MOVQ         to+8(FP), BX
	MOVQ         planes_r(BX), R8
	MOVQ         planes_g(BX), R9
	MOVQ         planes_b(BX), R10
	MOVQ         splat_stride(AX), R11
	MOVQ         splat_shadowStride(AX), R12
	MOVQ         (splat_shadow+8)(AX), R13   // the length of shadow
	MOVBLZX      splat_coned(AX), DX
	VBROADCASTSS splat_falloff(AX), FALL
	VBROADCASTSS (splat_color+rgb_r)(AX), RED
	VBROADCASTSS (splat_color+rgb_g)(AX), GREEN
	VBROADCASTSS (splat_color+rgb_b)(AX), BLUE
	VBROADCASTSS counting<>+4(SB), ONE
	VBROADCASTSS counting<>+8(SB), TWO
	VXORPS       ZERO, ZERO, ZERO

	// END is the dx of the first column past the rectangle.
	VCVTSI2SSQ   splat_columns(AX), X13, X7
	VADDSS       splat_left(AX), X7, X7
	VSHUFPS      $0, X7, X7, X7
	VINSERTF128  $1, X7, END, END
	VBROADCASTSS splat_left(AX), DX_
	VADDPS       counting<>(SB), DX_, DX_
	XORQ         BX, BX                      // the strip's first column

strip:
	// Past the rectangle the loss is NaN, which the maximum below turns into zero.
	VMULPS       DX_, DX_, LOSS
	VMULPS       FALL, LOSS, LOSS
	VCMPPS       $13, END, DX_, TEMP // dx >= END
	VORPS        TEMP, LOSS, LOSS
	VBROADCASTSS splat_top(AX), DY_
	MOVQ         splat_first(AX), DI
	ADDQ         BX, DI              // the index of the row's first cell
	MOVQ         splat_shadow(AX), SI
	LEAQ         (SI)(BX*4), SI      // its shadow
	MOVQ         splat_rows(AX), CX

row:
	VMULPS DY_, DY_, SQUARE
	VMULPS FALL, SQUARE, WEIGHT
	VSUBPS WEIGHT, ONE, WEIGHT
	VSUBPS LOSS, WEIGHT, WEIGHT
	VMAXPS ZERO, WEIGHT, WEIGHT
	VMULPS WEIGHT, WEIGHT, WEIGHT
	TESTL  DX, DX
	JNZ    cone

shadow:
	TESTQ  R13, R13
	JZ     sum
	VMULPS (SI), WEIGHT, WEIGHT
	LEAQ   (SI)(R12*4), SI

sum:
	ADD_CHANNEL(RED, R8)
	ADD_CHANNEL(GREEN, R9)
	ADD_CHANNEL(BLUE, R10)
	VADDPS TWO, DY_, DY_
	ADDQ   R11, DI
	DECQ   CX
	JNZ    row

	VBROADCASTSS counting<>+32(SB), TEMP
	VADDPS       TEMP, DX_, DX_
	ADDQ         $const_lanes, BX
	CMPQ         BX, splat_columns(AX)
	JLT          strip
	VZEROUPPER
	RET

cone:
	// This is cone.share.
	VMULPS       DX_, DX_, TEMP
	VADDPS       TEMP, SQUARE, SQUARE
	VBROADCASTSS (splat_cone+cone_x)(AX), ALONG
	VMULPS       DX_, ALONG, ALONG
	VBROADCASTSS (splat_cone+cone_y)(AX), TEMP
	VMULPS       DY_, TEMP, TEMP
	VADDPS       TEMP, ALONG, ALONG
	VSQRTPS      SQUARE, SQUARE
	VDIVPS       SQUARE, ALONG, ALONG
	VBROADCASTSS (splat_cone+cone_edge)(AX), TEMP
	VSUBPS       TEMP, ALONG, ALONG
	VBROADCASTSS (splat_cone+cone_scale)(AX), TEMP
	VMULPS       TEMP, ALONG, ALONG
	VMINPS       ONE, ALONG, ALONG // the NaN at the light itself becomes 1 too
	VMAXPS       ZERO, ALONG, ALONG
	VMULPS       ALONG, WEIGHT, WEIGHT
	JMP          shadow
