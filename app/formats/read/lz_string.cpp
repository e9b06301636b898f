#include "app/formats/read/lz_string.h"

#include <QHash>

#include <bit>
#include <optional>
#include <utility>
#include <vector>

namespace ninegrid {
namespace {

enum LzCode : unsigned { NarrowCharacter, WideCharacter, End, FirstPhrase };

/// The last two are what escaping a link can make of '+' and '/'.
constexpr QStringView lzAlphabet = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/ -";

class Base64Bits {
public:
    explicit Base64Bits(QStringView text) : m_rest(text) {}

    /// A character gives its highest bit first, and a number takes its lowest first.
    std::optional<unsigned> take(int width)
    {
        unsigned number = 0;
        for (int bit = 0; bit < width; ++bit) {
            if (m_bitsLeft == 0 && !takeCharacter())
                return std::nullopt;
            number |= (m_bits >> --m_bitsLeft & 1U) << bit;
        }
        return number;
    }

private:
    bool takeCharacter()
    {
        const qsizetype value = m_rest.isEmpty() ? -1 : lzAlphabet.indexOf(m_rest.front());
        if (value < 0)
            return false;
        m_rest = m_rest.sliced(1);
        m_bits = static_cast<unsigned>(value < 64 ? value : value - 2);
        m_bitsLeft = 6;
        return true;
    }

    QStringView m_rest;
    unsigned m_bits = 0;
    int m_bitsLeft = 0;
};

/// A stretch of the text that is already unpacked.
struct Phrase {
    qsizetype start = 0;
    qsizetype size = 0;
};

class LzPacker {
public:
    QString pack(QStringView text)
    {
        while (!text.isEmpty())
            text = text.sliced(putPhrase(text));
        put(End, static_cast<int>(std::bit_width(nextCode())));
        put(0, 6 - m_width);
        return m_packed;
    }

private:
    /// Writes the longest known phrase that the text begins with, and tells its length.
    qsizetype putPhrase(QStringView text)
    {
        const auto width = static_cast<int>(std::bit_width(nextCode()));
        const bool isNew = !m_codes.contains(text.first(1));
        if (isNew)
            m_codes.insert(text.first(1), nextCode());
        if (!m_grown.isEmpty())
            m_codes.insert(m_grown, nextCode());
        qsizetype size = 1;
        while (size < text.size() && m_codes.contains(text.first(size + 1)))
            ++size;
        if (const char16_t character = text.front().unicode(); isNew) {
            put(character < 256 ? NarrowCharacter : WideCharacter, width);
            put(character, character < 256 ? 8 : 16);
        } else {
            put(m_codes.value(text.first(size)), width);
        }
        m_grown = text.left(size + 1);
        return size;
    }

    unsigned nextCode() const { return FirstPhrase + static_cast<unsigned>(m_codes.size()); }

    void put(unsigned number, int width)
    {
        for (int bit = 0; bit < width; ++bit) {
            m_bits = m_bits << 1 | (number >> bit & 1U);
            m_width = (m_width + 1) % 6;
            if (m_width == 0)
                m_packed += lzAlphabet[std::exchange(m_bits, 0)];
        }
    }

    QHash<QStringView, unsigned> m_codes;
    /// The last phrase with one more character, which gets its code in the next step.
    QStringView m_grown;
    QString m_packed;
    unsigned m_bits = 0;
    int m_width = 0;
};

} // namespace

QString packedLzString(QStringView text)
{
    return LzPacker().pack(text);
}

Result<QString, ReadError> unpackedLzString(QStringView packed)
{
    Base64Bits bits(packed);
    QString text;
    std::vector<Phrase> phrases(FirstPhrase);
    Phrase last;
    while (const auto code = bits.take(static_cast<int>(std::bit_width(phrases.size())))) {
        if (*code == End)
            return text;
        const qsizetype start = text.size();
        // Each step also defines the last phrase with one more character, and may use that at once.
        const Phrase grown{last.start, last.size + 1};
        if (*code < End) {
            const auto character = bits.take(*code == NarrowCharacter ? 8 : 16);
            if (!character)
                break;
            text += QChar(*character);
            phrases.push_back({start, 1});
        } else if (*code < phrases.size() || (*code == phrases.size() && start > 0)) {
            const Phrase phrase = *code < phrases.size() ? phrases[*code] : grown;
            for (qsizetype at = 0; at < phrase.size; ++at)
                text += text.at(phrase.start + at);
        } else {
            break;
        }
        if (text.size() > largestLinkData)
            return ReadError(unreadable::LinkTooLarge{});
        if (start > 0)
            phrases.push_back(grown);
        last = {start, text.size() - start};
    }
    return ReadError(unreadable::PackedLink{});
}

} // namespace ninegrid
