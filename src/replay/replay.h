/* A recorded match. */
#ifndef RP_REPLAY_REPLAY_H
#define RP_REPLAY_REPLAY_H

typedef struct rp_replay rp_replay;

#endif
