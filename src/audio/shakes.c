/* Each seat's rumble. A motor follows the strongest of the shakes that overlap. */
#include "audio/core.h"

#include "rumpus/memory.h"

static rp_rumble left_of(const rp_shake *shake)
{
    rp_rumble whole = shake->rumble;
    float share = whole.seconds > 0 ? rp_max(1 - shake->age / whole.seconds, 0) : shake->age == 0;
    return (rp_rumble){whole.low * share, whole.high * share, 0};
}

static float strength_of(const rp_shake *shake)
{
    rp_rumble left = left_of(shake);
    return left.low + left.high;
}

void rp_sound_rumble(rp_audio *audio, int seat, rp_rumble rumble)
{
    if (!audio || seat < 0 || seat >= RP_MAX_SEATS)
        return;
    rp_seat_sound *own = &audio->seats[seat];
    rp_shake *weakest = own->shakes;
    for (int i = 1; i < RP_COUNT(own->shakes); i++)
        if (strength_of(&own->shakes[i]) < strength_of(weakest))
            weakest = &own->shakes[i];
    rp_shake shake = {{rp_clamp(rumble.low, 0, 1), rp_clamp(rumble.high, 0, 1), rumble.seconds}, 0};
    if (strength_of(&shake) > strength_of(weakest))
        *weakest = shake;
}

void rp_shakes_update(rp_seat_sound *seat, float seconds)
{
    seat->motors = (rp_rumble){0};
    for (int i = 0; i < RP_COUNT(seat->shakes); i++) {
        rp_rumble left = left_of(&seat->shakes[i]);
        seat->motors.low = rp_max(seat->motors.low, left.low);
        seat->motors.high = rp_max(seat->motors.high, left.high);
        seat->shakes[i].age += seconds;
    }
}

rp_rumble rp_audio_rumble(const rp_audio *audio, int seat)
{
    return audio->seats[seat].motors;
}
