/* How assimp opens files. A glTF's buffers are looked for as its textures are, since assimp itself
 * knows nothing of escaped letters or of letter case. */
#ifndef RP_MODEL_BUFFERS_H
#define RP_MODEL_BUFFERS_H

#include "model/intake.h"
#include <assimp/cfileio.h>

typedef struct rp_buffer_search {
    rp_intake *intake;
    const char *missing; /* the first file that was asked for in vain, or NULL */
} rp_buffer_search;

/* It points to the search. */
struct aiFileIO rp_buffer_files_make(rp_buffer_search *search);

#endif
