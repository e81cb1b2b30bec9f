#include "looks.h"

enum {
    WHITE = 0xf4efe6,
    CREAM = 0xf5e6c8,
    FAWN = 0xd6b080,
    GINGER = 0xd68e48,
    TAN = 0xbe874c,
    RUST = 0xa66838,
    LIVER = 0x6a4a38,
    SLATE = 0x7e8492,
    BLACK = 0x3a383c, /* light enough to show its form in the shade */
};

enum { RED = 0xd8322c, BLUE = 0x2c74d8, GREEN = 0x2c9c58, TEAL = 0x1cb0b0, PINK = 0xe8509c };

/* Markings that go together. */
enum {
    IRISH = DOG_BIB | DOG_SOCKS | DOG_MUZZLE | DOG_BLAZE | DOG_TIP,
    POINTS = DOG_SOCKS | DOG_MUZZLE | DOG_PIPS,
    SPITZ = DOG_BIB | DOG_SOCKS | DOG_MUZZLE | DOG_CHEEKS | DOG_PIPS | DOG_TIP,
};

/* clang-format off */
const dog_look dog_looks[PET_BREED_COUNT] = {
    /* clearance, chest, length, limb, neck, skull, width, waist, muzzle, jowl, ears, tail, fur */
    [PET_LABRADOR] = {
        {26, 15, 42, 4.3f, 25, 13.5f, 0.88f, 0.82f, 0.85f, 0.46f, DOG_DROP, 1.25f, DOG_SABRE, 0.1f},
        RED,
        {{0xe6c48a, 0xc89c5e, 0xf5dfb0, DOG_EARS | DOG_BIB | DOG_MUZZLE},
         {0x6c4c38, 0x563a2a, 0x805e46, DOG_EARS | DOG_MUZZLE},
         {BLACK, 0x2c2a2e, 0x504c52, DOG_EARS | DOG_MUZZLE}}},
    [PET_GOLDEN_RETRIEVER] = {
        {26, 15, 43, 4.4f, 26, 13.5f, 0.88f, 0.85f, 0.85f, 0.44f, DOG_DROP, 1.35f, DOG_PLUME, 0.8f},
        BLUE,
        {{0xd8a458, 0xba8040, 0xf2cf90, DOG_EARS | DOG_BIB | DOG_MUZZLE | DOG_TIP},
         {0xeed9ae, 0xd9b678, WHITE, DOG_EARS | DOG_BIB | DOG_MUZZLE},
         {0xac6a3a, 0x8e522c, 0xd48d4e, DOG_EARS | DOG_BIB | DOG_MUZZLE}}},
    [PET_BEAGLE] = {
        {18, 12, 35, 3.6f, 20, 12, 0.9f, 0.84f, 0.78f, 0.45f, DOG_LONG, 1.5f, DOG_SABRE, 0},
        GREEN,
        {{TAN, BLACK, WHITE, DOG_SADDLE | IRISH},
         {0xe8c283, 0xd5a45c, WHITE, DOG_EARS | IRISH | DOG_PIED},
         {RUST, 0x8c4420, WHITE, DOG_EARS | IRISH | DOG_SHAWL}}},
    [PET_CORGI] = {
        {8, 12, 38, 3.6f, 19, 12, 0.98f, 0.92f, 0.72f, 0.38f, DOG_PRICK, 1.3f, DOG_STUB, 0.6f},
        BLUE,
        {{GINGER, GINGER, WHITE, IRISH | DOG_SHAWL | DOG_CHEEKS},
         {TAN, BLACK, WHITE, DOG_SADDLE | DOG_EARS | IRISH | DOG_SHAWL},
         {0xc88c4c, 0x6e4a30, WHITE, DOG_SADDLE | IRISH | DOG_CHEEKS}}},
    [PET_DACHSHUND] = {
        {7, 9.5f, 42, 2.9f, 18, 10, 0.88f, 0.8f, 1.05f, 0.38f, DOG_LONG, 1.6f, DOG_SABRE, 0},
        TEAL,
        {{0x9c6038, 0x744428, 0xb87c4c, DOG_EARS | DOG_MUZZLE},
         {BLACK, BLACK, TAN, POINTS},
         {0x9a9aa2, BLACK, TAN, DOG_MERLE | DOG_EARS | POINTS}}},
    [PET_HUSKY] = {
        {27, 14.5f, 42, 4.2f, 26, 13.5f, 0.88f, 0.82f, 0.8f, 0.39f, DOG_PRICK, 0.95f, DOG_CURL, 0.8f},
        RED,
        {{0x858a96, 0x4c505c, WHITE, DOG_SADDLE | DOG_EARS | SPITZ | DOG_BLAZE | DOG_BLUE_EYES},
         {BLACK, BLACK, WHITE, SPITZ | DOG_BLAZE | DOG_BLUE_EYES},
         {0xb06a3c, 0x8c4c28, WHITE, DOG_SADDLE | SPITZ | DOG_BLAZE}}},
    [PET_SHIBA] = {
        {20, 12, 32, 3.4f, 20, 12, 0.92f, 0.85f, 0.66f, 0.38f, DOG_PRICK, 0.82f, DOG_CURL, 0.5f},
        GREEN,
        {{GINGER, GINGER, CREAM, SPITZ},
         {BLACK, BLACK, 0xe2b784, SPITZ},
         {0xeedab4, 0xe2c08c, WHITE, DOG_EARS | SPITZ}}},
    [PET_BORDER_COLLIE] = {
        {25, 13, 41, 3.6f, 24, 12.5f, 0.85f, 0.78f, 0.85f, 0.37f, DOG_ROSE, 1.05f, DOG_PLUME, 1},
        RED,
        {{BLACK, BLACK, WHITE, IRISH | DOG_SHAWL},
         {LIVER, LIVER, WHITE, IRISH | DOG_SHAWL},
         {0x98a0b0, BLACK, WHITE, DOG_MERLE | DOG_EARS | IRISH | DOG_SHAWL | DOG_BLUE_EYES}}},
    [PET_DALMATIAN] = {
        {31, 14.5f, 43, 3.8f, 28, 13, 0.8f, 0.68f, 0.92f, 0.43f, DOG_DROP, 1.2f, DOG_SABRE, 0},
        RED,
        {{WHITE, BLACK, WHITE, DOG_SPOTS | DOG_EARS},
         {WHITE, LIVER, WHITE, DOG_SPOTS | DOG_EARS},
         {WHITE, 0xdca458, WHITE, DOG_SPOTS | DOG_EARS}}},
    [PET_GREYHOUND] = {
        {38, 16, 50, 3.2f, 36, 11, 0.64f, 0.46f, 1.25f, 0.38f, DOG_ROSE, 0.9f, DOG_WHIP, 0},
        PINK,
        {{SLATE, 0x626774, WHITE, DOG_EARS | DOG_BIB | DOG_SOCKS | DOG_TIP},
         {FAWN, 0x8c6c4c, WHITE, DOG_EARS | DOG_BIB | DOG_SOCKS},
         {0xa87442, 0x4a3426, CREAM, DOG_BRINDLE | DOG_MASK | DOG_BIB}}},
    [PET_POODLE] = {
        {33, 13, 37, 2.9f, 30, 11.5f, 0.82f, 0.62f, 1, 0.35f, DOG_LONG, 1.7f, DOG_POMPOM, 0},
        PINK,
        {{WHITE, WHITE, WHITE, 0},
         {0xe8b07c, 0xdc9c62, 0xf2cca4, DOG_EARS | DOG_MUZZLE},
         {BLACK, BLACK, 0x4a4850, DOG_MUZZLE}}},
    [PET_GERMAN_SHEPHERD] = {
        {29, 15.5f, 49, 4.3f, 29, 13.5f, 0.82f, 0.76f, 1.02f, 0.41f, DOG_PRICK, 1.3f, DOG_PLUME, 0.6f},
        BLUE,
        {{TAN, BLACK, 0xdca868, DOG_SADDLE | DOG_MASK | DOG_EARS | DOG_SOCKS},
         {0xa8885c, 0x54463a, 0xcfb488, DOG_SADDLE | DOG_MASK | DOG_EARS | DOG_BIB},
         {WHITE, 0xe8d8b8, WHITE, DOG_EARS}}},
    [PET_DOBERMANN] = {
        {36, 16, 44, 3.8f, 33, 12.5f, 0.76f, 0.6f, 1.15f, 0.41f, DOG_PRICK, 1.25f, DOG_STUB, 0},
        RED,
        {{BLACK, BLACK, RUST, POINTS},
         {LIVER, LIVER, TAN, POINTS},
         {0x5c626e, SLATE, TAN, POINTS}}},
    [PET_JACK_RUSSELL] = {
        {16, 9.5f, 26, 2.7f, 17, 10, 0.88f, 0.78f, 0.75f, 0.4f, DOG_ROSE, 1, DOG_SABRE, 0.1f},
        RED,
        {{TAN, RUST, WHITE, DOG_EARS | IRISH | DOG_PIED},
         {TAN, BLACK, WHITE, DOG_SADDLE | DOG_EARS | IRISH | DOG_PIED},
         {BLACK, BLACK, WHITE, IRISH | DOG_PIED}}},
    [PET_SPANIEL] = {
        {17, 12, 31, 3.8f, 20, 11.5f, 0.88f, 0.85f, 0.72f, 0.47f, DOG_LONG, 2, DOG_STUB, 0.9f},
        TEAL,
        {{0xc89050, 0xa87038, 0xe8b874, DOG_EARS | DOG_BIB | DOG_MUZZLE},
         {LIVER, LIVER, WHITE, IRISH | DOG_PIED},
         {0x9098a6, BLACK, 0xc8ccd4, DOG_MERLE | DOG_EARS | DOG_GOGGLES | DOG_BLAZE | DOG_MUZZLE}}},
    [PET_BULLDOG] = {
        {13, 12, 26, 3.8f, 16, 12.5f, 1.05f, 0.8f, 0.46f, 0.5f, DOG_PRICK, 1.15f, DOG_STUB, 0},
        BLUE,
        {{FAWN, 0x5a463c, CREAM, DOG_MASK | DOG_BIB},
         {BLACK, BLACK, WHITE, IRISH | DOG_PIED},
         {SLATE, 0x565a66, WHITE, DOG_MASK | DOG_BIB}}},
    [PET_SAINT_BERNARD] = {
        {30, 20, 52, 6.2f, 30, 17.5f, 0.95f, 0.9f, 0.68f, 0.56f, DOG_DROP, 1.2f, DOG_PLUME, 0.8f},
        RED,
        {{RUST, 0x4a3026, WHITE, DOG_EARS | DOG_GOGGLES | IRISH | DOG_SHAWL},
         {0x7c4c30, BLACK, WHITE, DOG_EARS | DOG_GOGGLES | IRISH | DOG_SHAWL},
         {TAN, 0x5c3a26, WHITE, DOG_EARS | DOG_GOGGLES | IRISH | DOG_PIED}}},
    [PET_PUG] = {
        {14, 12.5f, 26, 3.5f, 17, 13.5f, 1.02f, 0.92f, 0.4f, 0.46f, DOG_ROSE, 0.85f, DOG_CURL, 0},
        RED,
        {{0xe2c496, 0x524540, 0xeedab8, DOG_MASK | DOG_GOGGLES | DOG_EARS | DOG_BIB}}},
};
/* clang-format on */
