//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// STEP grows four sets, which lie within their rooms, into out. A row is a byte,
// and one addition carries the set to the right across a whole run of rooms.
// With bit 0 on the left:
//
//	rooms         1 1 1 1 . 1 1 .
//	set           . 1 . . . . . .
//	sum           1 . . . 1 1 1 .
//	rooms &^ sum  . 1 1 1 . . . .
//
// The other three directions take one step each.
#define STEP(set, rooms, out) \
	VPADDB set, rooms, out; \
	VPAND  Y15, set, Y6;    \
	VPSRLQ $1, Y6, Y6;      \
	VPSLLQ $8, set, Y7;     \
	VPSRLQ $8, set, Y8;     \
	VPANDN rooms, out, out; \
	VPOR   Y7, Y8, Y7;      \
	VPOR   set, out, out;   \
	VPOR   Y6, Y7, Y7;      \
	VPAND  rooms, Y7, Y7;   \
	VPOR   Y7, out, out

// AROUND is the Go function of that name, for four sets.
#define AROUND(set, out) \
	VPADDB set, set, out; \
	VPAND  Y15, set, Y6;  \
	VPSRLQ $1, Y6, Y6;    \
	VPSLLQ $8, set, Y7;   \
	VPSRLQ $8, set, Y8;   \
	VPOR   Y6, out, out;  \
	VPOR   Y7, Y8, Y7;    \
	VPOR   Y7, out, out

// func growAVX2(h *hand)
TEXT ·growAVX2(SB), NOSPLIT, $0-8
	MOVQ         h+0(FP), DI
	MOVQ         hand_count(DI), CX
	MOVL         $0xfe, AX
	VMOVD        AX, X15
	VPBROADCASTB X15, Y15      // all but the first column

next:
	VMOVDQU hand_sets(DI), Y0
	VMOVDQU (hand_sets+32)(DI), Y1
	VPOR    hand_rooms(DI), Y0, Y2
	VPOR    (hand_rooms+32)(DI), Y1, Y3

again:
	STEP(Y0, Y2, Y4)
	STEP(Y1, Y3, Y5)
	STEP(Y4, Y2, Y0)
	STEP(Y5, Y3, Y1)
	VPXOR  Y0, Y4, Y4
	VPXOR  Y1, Y5, Y5
	VPOR   Y4, Y5, Y4
	VPTEST Y4, Y4
	JNE    again

	AROUND(Y0, Y4)
	AROUND(Y1, Y5)
	VMOVDQU Y0, hand_sets(DI)
	VMOVDQU Y1, (hand_sets+32)(DI)
	VMOVDQU Y4, hand_near(DI)
	VMOVDQU Y5, (hand_near+32)(DI)
	ADDQ    $(8*const_lanes), DI
	SUBQ    $const_lanes, CX
	JGT     next
	VZEROUPPER
	RET

// HIT marks the walls under AX in the square at BX, whose number is DX. It keeps
// the number in next by adding a carry, which NEG sets for all but zero.
#define HIT \
	ANDQ    square_walls(BX), AX; \
	MOVQ    square_next(BX), R14; \
	MOVQ    DX, (R11)(R13*8);     \
	MOVQ    R14, R15;             \
	ORQ     AX, R15;              \
	MOVQ    R15, square_next(BX); \
	CMPQ    R14, $1;              \
	SBBQ    R14, R14;             \
	ANDQ    R14, AX;              \
	NEGQ    AX;                   \
	ADCQ    $0, R13

// SPILL moves the rooms under AX in square DX to now, then marks its walls.
#define SPILL \
	LEAQ    (DX)(DX*2), BX;        \
	LEAQ    (DI)(BX*8), BX;        \
	MOVQ    square_rooms(BX), R14; \
	MOVQ    R14, R15;              \
	ANDQ    AX, R14;               \
	MOVQ    DX, cells_tile(R10);   \
	MOVQ    R14, cells_set(R10);   \
	LEAQ    cells__size(R10), R12; \
	CMOVQNE R12, R10;              \
	XORQ    R14, R15;              \
	MOVQ    R15, square_rooms(BX); \
	HIT

// func spillAMD64(h *hand, tiles []square, down int, now []cells, next []int) (n, m int)
TEXT ·spillAMD64(SB), NOSPLIT, $0-104
	MOVQ h+0(FP), SI
	MOVQ hand_count(SI), CX
	MOVQ tiles_base+8(FP), DI
	MOVQ now_base+40(FP), R10
	MOVQ next_base+64(FP), R11
	XORL R13, R13
	JMP  more

loop:
	MOVQ hand_tiles(SI)(CX*8), DX
	MOVQ hand_sets(SI)(CX*8), R8
	LEAQ (DX)(DX*2), BX
	LEAQ (DI)(BX*8), BX
	MOVQ R8, AX
	NOTQ AX
	ANDQ AX, square_rooms(BX)
	MOVQ hand_near(SI)(CX*8), AX
	HIT

	SUBQ down+32(FP), DX // up
	MOVQ R8, AX
	SHLQ $56, AX
	SPILL

	ADDQ down+32(FP), DX // left
	DECQ DX
	MOVQ $const_firstCol, R9
	MOVQ R8, AX
	ANDQ R9, AX
	SHLQ $7, AX
	SPILL

	ADDQ down+32(FP), DX // down
	INCQ DX
	MOVQ R8, AX
	SHRQ $56, AX
	SPILL

	SUBQ down+32(FP), DX // right
	INCQ DX
	MOVQ R8, AX
	SHRQ $7, AX
	ANDQ R9, AX
	SPILL

more:
	DECQ CX
	JGE  loop
	SUBQ now_base+40(FP), R10
	SHRQ $4, R10
	MOVQ R10, n+88(FP)
	MOVQ R13, m+96(FP)
	RET
