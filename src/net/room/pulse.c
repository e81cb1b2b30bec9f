#include "net/room/pulse.h"

#include "net/secure.h"
#include "rumpus/physics.h"

enum { STAMP_BITS = 16, BEAT_COUNT_BITS = 10 }; /* a stamp is in milliseconds, and wraps */
enum { BEAT_OVERHEAD = RP_DATAGRAM_OVERHEAD + RP_SEAL_OVERHEAD };

static const double MILLISECOND = 1e-3;
static const double STAMP_EVERY = 0.25, LONGEST_ROUND_TRIP = 20;         /* seconds */
static const double ROUND_TRIP_GAIN = 0.2, LOSS_GAIN = 0.002;            /* a sample; a beat */
static const double MOST_CREDIT = 0.1, DEEP_DEBT = 0.2, MOST_DEBT = 0.3; /* seconds of the budget */

static uint32_t wrapped(uint32_t value, int bits)
{
    return value & ((1u << bits) - 1);
}

static uint32_t stamp_of(double seconds)
{
    return wrapped(llround(seconds / MILLISECOND), STAMP_BITS);
}

static bool is_stamp_due(const rp_pulse *pulse, double now)
{
    return !pulse->has_stamped || now - pulse->stamped_at >= STAMP_EVERY;
}

bool rp_pulse_is_due(const rp_pulse *pulse, double now, bool in_round, bool has_news)
{
    double ticks = floor(now * RP_TICK_RATE) - floor(pulse->sent_at * RP_TICK_RATE);
    if (!in_round)
        return is_stamp_due(pulse, now);
    if (pulse->credit < -DEEP_DEBT)
        return ticks >= 3;
    return ticks >= (has_news && pulse->credit > 0 ? 1 : 2);
}

void rp_pulse_charge(rp_pulse *pulse, double now, size_t beat_size, double budget)
{
    double credit = pulse->credit + now - pulse->sent_at - (beat_size + BEAT_OVERHEAD) / budget;
    pulse->credit = fmax(fmin(credit, MOST_CREDIT), -MOST_DEBT);
    pulse->sent_at = now;
}

void rp_pulse_write(rp_pulse *pulse, double now, rp_bit_writer *out)
{
    pulse->beats_sent++;
    if (!rp_put_flag(out, is_stamp_due(pulse, now)))
        return;
    pulse->has_stamped = true;
    pulse->stamped_at = now;
    rp_put_bits(out, stamp_of(now), STAMP_BITS);
    rp_put_bits(out, pulse->beats_sent, BEAT_COUNT_BITS);
    /* The echo is moved on by the time that it was held here. */
    if (rp_put_flag(out, pulse->has_their_stamp))
        rp_put_bits(out, pulse->their_stamp + stamp_of(now - pulse->their_stamp_at), STAMP_BITS);
}

static void take_round_trip(rp_pulse *pulse, double seconds)
{
    if (seconds > LONGEST_ROUND_TRIP) /* rounding has made it a little less than nothing */
        seconds = 0;
    pulse->samples[pulse->sample_count % RP_PULSE_SAMPLES] = seconds;
    pulse->least_round_trip =
        pulse->sample_count ? fmin(pulse->least_round_trip, seconds) : seconds;
    pulse->sample_count++;
    double gain = fmax(ROUND_TRIP_GAIN, 1.0 / pulse->sample_count);
    pulse->round_trip += (seconds - pulse->round_trip) * gain;
}

/* Beats that are overtaken count as lost for one stamp and as gained for the next. */
static void take_loss(rp_pulse *pulse, uint32_t their_beats)
{
    double sent = wrapped(their_beats - pulse->their_beats, BEAT_COUNT_BITS);
    if (pulse->has_their_stamp && sent > 0)
        pulse->loss += (1 - pulse->beats_heard / sent - pulse->loss) * fmin(LOSS_GAIN * sent, 1);
    pulse->their_beats = their_beats;
    pulse->beats_heard = 0;
}

void rp_pulse_read(rp_pulse *pulse, double now, rp_bit_reader *in)
{
    pulse->beats_heard++;
    if (!rp_take_flag(in))
        return;
    uint32_t stamp = rp_take_bits(in, STAMP_BITS), beats = rp_take_bits(in, BEAT_COUNT_BITS);
    bool has_echo = rp_take_flag(in);
    uint32_t echo = has_echo ? rp_take_bits(in, STAMP_BITS) : 0;
    bool is_newer = wrapped(stamp - pulse->their_stamp - 1, STAMP_BITS) < 1u << (STAMP_BITS - 1);
    if (in->failed || (pulse->has_their_stamp && !is_newer))
        return;

    take_loss(pulse, beats);
    pulse->has_their_stamp = true;
    pulse->their_stamp = stamp;
    pulse->their_stamp_at = now;
    if (has_echo)
        take_round_trip(pulse, wrapped(stamp_of(now) - echo, STAMP_BITS) * MILLISECOND);
}

double rp_pulse_best_round_trip(const rp_pulse *pulse)
{
    double best = pulse->samples[0];
    for (int i = 1; i < rp_min_int(pulse->sample_count, RP_PULSE_SAMPLES); i++)
        best = fmin(best, pulse->samples[i]);
    return best;
}

double rp_pulse_latest_round_trip(const rp_pulse *pulse)
{
    int last = pulse->sample_count - 1;
    return fmin(pulse->samples[last % RP_PULSE_SAMPLES],
                pulse->samples[rp_max_int(last - 1, 0) % RP_PULSE_SAMPLES]);
}
