/* A puppet's bones, for its writer. */
#ifndef TEST_CHARACTER_PUPPET_BONES_H
#define TEST_CHARACTER_PUPPET_BONES_H

#include "puppet.h"

enum { MOST_PUPPET_BONES = 96, UNMARKED = -1 };

typedef struct puppet_bone {
    char name[64];
    int parent, marked_as;
    rp_pose pose;         /* in the puppet; its tube runs along -y */
    rp_quat roll;         /* from there to its node's axes */
    float length, radius; /* no radius: it moves no skin */
} puppet_bone;

typedef struct puppet_bones {
    puppet_bone each[MOST_PUPPET_BONES];
    int count, head, hand;
} puppet_bones;

/* At a share of the way through a stride; below 0, as it is bound. */
puppet_bones puppet_pose(const puppet *desc, float stride);

#endif
