//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// ALONG starts half a block with the steps along z. The slices of a pillar lie
// end to end, so those are two loads, one slice early and one slice late:
//
//	front    … z7 | z8 z9 z10 z11 | z12 …
//	early      z7   z8 z9 z10
//	late            z9 z10 z11      z12
#define ALONG(half, here, near) \
	VMOVDQU half(SI), here;            \
	MOVQ    SI, DX;                    \
	SUBQ    R8, DX;                    \
	VMOVDQU half(DX), near;            \
	VPOR    half(SI)(R8*1), near, near

// REACH is seam.reach, with DX at the block before and SI+stride at the one after.
#define REACH(half, here, near, stride, first, last, step, far) \
	VPANDN  here, last, Y4;                \
	VPANDN  here, first, Y5;               \
	VPAND   half(DX), last, Y6;            \
	VPAND   half(SI)(stride*1), first, Y7; \
	VPSLLVQ step, Y4, Y4;                  \
	VPSRLVQ step, Y5, Y5;                  \
	VPSRLVQ far, Y6, Y6;                   \
	VPSLLVQ far, Y7, Y7;                   \
	VPOR    Y4, Y5, Y4;                    \
	VPOR    Y6, Y7, Y6;                    \
	VPOR    Y4, near, near;                \
	VPOR    Y6, near, near

// TAKE moves the near cells from left to next. It leaves them in near, and the
// rest in kept.
#define TAKE(half, near, kept) \
	VMOVDQU half(DI)(SI*1), kept;  \
	VPAND   kept, near, near;      \
	VPXOR   near, kept, kept;      \
	VMOVDQU kept, half(DI)(SI*1);  \
	VMOVDQU near, half(R11)(SI*1)

// func advanceAVX2(s *shape, left, front, next []uint64, batches []batch)
TEXT ·advanceAVX2(SB), NOSPLIT, $24-104
	MOVQ         s+0(FP), AX
	VPBROADCASTQ (shape_x+seam_first)(AX), Y8
	VPBROADCASTQ (shape_x+seam_last)(AX), Y9
	VPBROADCASTQ (shape_x+seam_near)(AX), Y10
	VPBROADCASTQ (shape_x+seam_far)(AX), Y11
	VPBROADCASTQ (shape_y+seam_first)(AX), Y12
	VPBROADCASTQ (shape_y+seam_last)(AX), Y13
	VPBROADCASTQ (shape_y+seam_near)(AX), Y14
	VPBROADCASTQ (shape_y+seam_far)(AX), Y15
	MOVQ         shape_slice(AX), R8
	MOVQ         (shape_x+seam_words)(AX), R9
	MOVQ         (shape_y+seam_words)(AX), R10
	SHLQ         $3, R9
	SHLQ         $3, R10
	MOVBQZX      shape_solid(AX), AX
	MOVQ         AX, solid-8(SP)

	// SI points into front; left and next are at fixed distances from it.
	MOVQ left_base+8(FP), DI
	MOVQ next_base+56(FP), R11
	SUBQ front_base+32(FP), DI
	SUBQ front_base+32(FP), R11

	MOVQ  batches_base+80(FP), BX
	MOVQ  batches_len+88(FP), AX
	IMULQ $batch__size, AX
	ADDQ  BX, AX
	MOVQ  AX, end-16(SP)
	JMP   more

batch:
	MOVQ batch_first(BX), R12
	SHLQ $6, R12
	ADDQ front_base+32(FP), R12
	MOVQ batch_blocks(BX), CX   // still to visit

	// Batches lie far apart, where the processor does not look ahead. So each
	// visit asks the cache for a block of the batch after next, from R15.
	LEAQ    (2*batch__size)(BX), AX
	CMPQ    AX, end-16(SP)
	CMOVQCC BX, AX
	MOVQ    batch_blocks(AX), R15
	MOVQ    batch_first(AX), AX
	SHLQ    $6, AX
	ADDQ    front_base+32(FP), AX
	MOVQ    AX, ahead-24(SP)

	XORL R13, R13               // moved
	XORL R14, R14               // spent

block:
	TZCNTQ     R15, SI
	BLSRQ      R15, R15
	SHLQ       $6, SI
	ADDQ       ahead-24(SP), SI
	PREFETCHT0 (SI)(DI*1)
	PREFETCHT0 (SI)(R11*1)
	PREFETCHT0 (SI)(R9*1)
	PREFETCHT0 (SI)(R10*1)

	TZCNTQ CX, SI
	SHLQ   $6, SI
	ADDQ   R12, SI
	ALONG(0, Y0, Y2)
	ALONG(32, Y1, Y3)
	MOVQ   SI, DX
	SUBQ   R9, DX
	REACH(0, Y0, Y2, R9, Y8, Y9, Y10, Y11)
	REACH(32, Y1, Y3, R9, Y8, Y9, Y10, Y11)
	CMPQ   solid-8(SP), $0
	JEQ    take
	MOVQ   SI, DX
	SUBQ   R10, DX
	REACH(0, Y0, Y2, R10, Y12, Y13, Y14, Y15)
	REACH(32, Y1, Y3, R10, Y12, Y13, Y14, Y15)

take:
	TAKE(0, Y2, Y0)
	TAKE(32, Y3, Y1)
	VPOR    Y2, Y3, Y2
	VPOR    Y0, Y1, Y0
	BLSIQ   CX, AX
	LEAQ    (R13)(AX*1), DX
	VPTEST  Y2, Y2
	CMOVQNE DX, R13
	LEAQ    (R14)(AX*1), DX
	VPTEST  Y0, Y0
	CMOVQEQ DX, R14
	BLSRQ   CX, CX
	JNE     block

	MOVQ R13, batch_blocks(BX)
	MOVQ R14, batch_spent(BX)
	ADDQ $batch__size, BX

more:
	CMPQ BX, end-16(SP)
	JNE  batch
	VZEROUPPER
	RET
