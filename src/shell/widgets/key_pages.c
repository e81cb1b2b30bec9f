#include "shell/widgets/key_pages.h"

#include "base/text.h"
#include "ui/unicode.h"

const rp_key_page rp_key_pages[RP_KEY_PAGE_COUNT] = {
    {"abc",
     "abcdefghijklmn"
     "opqrstuvwxyz-'"
     "1234567890.:_@"
     "!?&#*+=/,()[]~",
     NULL},
    {"àé",
     "àáâãäåāąæçćčďđ"
     "èéêëēęěğìíîïıł"
     "ñńňòóôõöøőœřśš"
     "şßțťùúûüůűýźżž",
     NULL},
    {"αβ",
     "αβγδεζηθικλμνξ"
     "οπρσςτυφχψωάέή"
     "ίόύώϊϋ",
     NULL},
    {"аб",
     "абвгдеёжзийклм"
     "нопрстуфхцчшщъ"
     "ыьэюяєіїґўђјљњ"
     "ћџѓќѕәғқңөүұһ",
     NULL},
    {"אב",
     "אבגדהוזחטיכךלמ"
     "םנןסעפףצץקרשת׳",
     NULL},
    {"عر",
     "ابتثجحخدذرزسشص"
     "ضطظعغفقكلمنهوي"
     "ةىءآأإؤئپچژگکی"
     "ٹڈڑںھہے",
     NULL},
    {"कख",
     "कखगघचछजझञटठडढण"
     "तथदधनपफबभमयरलव"
     "शषसहअआइईउऊएऐओऔ"
     "ािीुूृेैोौं़्ँ",
     NULL},
    {"あア",
     "あいうえおかきくけこさしすせ"
     "そたちつてとなにぬねのはひふ"
     "へほまみむめもやゆよらりるれ"
     "ろわをんっゃゅょー\u3099\u309a",
     "アイウエオカキクケコサシスセ"
     "ソタチツテトナニヌネノハヒフ"
     "ヘホマミムメモヤユヨラリルレ"
     "ロワヲンッャュョー\u3099\u309a"},
    {"🙂",
     "🙂😎🤠🥳😈👻🤖👽💀🎃👑🎩🧢👀"
     "🐐🐒🦊🐻🐼🐨🐯🦁🐸🐙🦎🐢🦅🦉"
     "🐝🦋🐌🦄🐉🦖🌵🌲🍄🌻🍀🍉🍕🍩"
     "🔥🌈🌙⭐⚡💎🚀🎈🏆🎸💜💪👍🧗",
     NULL},
};

uint32_t rp_key_page_character(const rp_key_page *page, int index, bool shifted)
{
    const char *keys = shifted && page->shifted ? page->shifted : page->keys;
    uint32_t character = 0;
    for (int i = 0; i <= index; i++)
        character = *keys ? rp_utf8_next(&keys) : 0;
    return shifted ? rp_capital_of(character) : character;
}
