#include "model/spool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { BUFFER_BYTES = 1 << 20, MOST_EXPONENT = 9999 };

/* Keeps what is left, and adds to it. False if there is no more, or no room. */
static bool refill(rp_spool *spool)
{
    size_t kept = spool->end - spool->at;
    spool->at = memmove(spool->buffer, spool->at, kept);
    size_t added = fread(spool->buffer + kept, 1, BUFFER_BYTES - kept, spool->file);
    spool->end = spool->buffer + kept + added;
    *spool->end = '\0';
    spool->loaded += added;
    if (added > 0 && !spool->is_quiet)
        rp_intake_progress(spool->intake, (float)spool->loaded / (float)(spool->size + 1));
    return added > 0;
}

bool rp_spool_open(rp_spool *spool, rp_intake *intake, const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
    if (!file) {
        rp_fail(intake->error, "cannot be read: %s", strerror(errno));
        return false;
    }
    char *buffer = rp_alloc(BUFFER_BYTES + 1, 1);
    *spool =
        (rp_spool){intake, file, status.st_size, .buffer = buffer, .at = buffer, .end = buffer};
    return true;
}

void rp_spool_close(rp_spool *spool)
{
    fclose(spool->file);
    free(spool->buffer);
}

bool rp_spool_read(rp_intake *intake, bool (*read)(rp_intake *intake, rp_spool *spool))
{
    rp_spool spool;
    if (!rp_spool_open(&spool, intake, intake->path))
        return false;
    bool is_read = read(intake, &spool);
    rp_spool_close(&spool);
    return is_read;
}

static void finish_line_end(rp_spool *spool)
{
    if (spool->after_cr && (spool->at < spool->end || refill(spool)) && *spool->at == '\n')
        spool->at++;
    spool->after_cr = false;
}

char *rp_spool_line(rp_spool *spool)
{
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    finish_line_end(spool);
    size_t length = strcspn(spool->at, "\r\n");
    while (spool->at + length == spool->end && refill(spool))
        length = strcspn(spool->at, "\r\n");
    if (spool->at == spool->end)
        return NULL;
    char *line = spool->at;
    spool->at += length + (line + length < spool->end);
    spool->after_cr = line[length] == '\r';
    line[length] = '\0';
    spool->line += spool->line < INT32_MAX;
    bool is_marked =
        spool->line == 1 && strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
    return is_marked ? line + strlen(BYTE_ORDER_MARK) : line;
}

const void *rp_spool_take(rp_spool *spool, size_t size)
{
    finish_line_end(spool);
    while (spool->at + size > spool->end)
        if (!refill(spool))
            return NULL;
    spool->at += size;
    return spool->at - size;
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static char *after_blanks(char *text)
{
    while (is_blank(*text))
        text++;
    return text;
}

bool rp_take_word(char **line, const char *word)
{
    char *at = after_blanks(*line);
    size_t length = strlen(word);
    if (strncasecmp(at, word, length) != 0 || (at[length] && !is_blank(at[length])))
        return false;
    *line = at + length;
    return true;
}

char *rp_take_any_word(char **line)
{
    char *word = after_blanks(*line);
    *line = word + strcspn(word, " \t");
    if (**line)
        *(*line)++ = '\0';
    return word;
}

char *rp_take_rest(char **line)
{
    char *rest = after_blanks(*line), *end = rest + strlen(rest);
    while (end > rest && is_blank(end[-1]))
        end--;
    *end = '\0';
    *line = end;
    return rest;
}

static int take_sign(char **text)
{
    int sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    return sign;
}

static double times_ten_to(double number, int exponent)
{
    static const double POWERS[] = {1,   1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,
                                    1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17};
    double power =
        abs(exponent) < RP_COUNT(POWERS) ? POWERS[abs(exponent)] : pow(10, abs(exponent));
    return exponent < 0 ? number / power : number * power;
}

static bool take_number(char **line, double *number)
{
    char *at = after_blanks(*line);
    int sign = take_sign(&at), exponent = 0;
    double digits = 0;
    if (!is_digit(*at) && !(*at == '.' && is_digit(at[1]))) {
        if (strncasecmp(at, "nan", 3) != 0 && strncasecmp(at, "inf", 3) != 0)
            return false;
        *line = at + strcspn(at, " \t");
        *number = NAN;
        return true;
    }
    for (; is_digit(*at); at++)
        digits = 10 * digits + (*at - '0');
    if (*at == '.' || *at == ',')
        for (at++; is_digit(*at); at++, exponent--)
            digits = 10 * digits + (*at - '0');
    if (*at == 'e' || *at == 'E') {
        at++;
        int way = take_sign(&at), written = 0;
        for (; is_digit(*at); at++)
            written = rp_min_int(10 * written + (*at - '0'), MOST_EXPONENT);
        exponent += way * written;
    }
    *line = at;
    *number = sign * times_ten_to(digits, exponent);
    return true;
}

bool rp_take_numbers(char **line, double *numbers, int count)
{
    for (int i = 0; i < count; i++)
        if (!take_number(line, &numbers[i]))
            return false;
    return true;
}

uint64_t rp_unsigned_at(const void *bytes, int size, bool is_big_endian)
{
    const uint8_t *byte = bytes;
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value = value << 8 | byte[is_big_endian ? i : size - 1 - i];
    return value;
}

double rp_real_at(const void *bytes, int size, bool is_big_endian)
{
    union {
        uint64_t bits;
        double value;
    } wide = {rp_unsigned_at(bytes, size, is_big_endian)};
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)wide.bits};
    return size == sizeof wide ? wide.value : narrow.value;
}
