#include "app/formats/read/long_list.h"

#include "app/base/all_cores.h"
#include "app/formats/read/plain_text.h"

namespace ninegrid {
namespace {

constexpr qsizetype listPartSize = 32 * 1024;

bool mustHoldPuzzle(std::string_view line)
{
    return !line.empty() && line != "#" && !line.starts_with("# ");
}

/// The first line with a puzzle that begins after this offset, or the text's end. Nothing if that is far off.
std::optional<std::string_view> puzzleLineAfter(const QByteArray& text, qsizetype offset)
{
    const QByteArrayView rest = QByteArrayView(text).sliced(std::min(offset, text.size()));
    const QByteArray ahead = QByteArray::fromRawData(rest.data(), std::min(rest.size(), listPartSize));
    const bool reachesEnd = ahead.size() == rest.size();
    TextLines lines(ahead);
    lines.next();
    while (const auto line = lines.next())
        if (mustHoldPuzzle(*line) && (reachesEnd || line->size() < lines.ahead().size()))
            return line;
    return reachesEnd ? std::optional(std::string_view(rest.end(), 0)) : std::nullopt;
}

struct ListPart {
    /// Their lines count from the part's first.
    FoundGrids found;
    int lines = 0;
};

/// A part begins with the last line of the one before it, so every two neighbours are read together once.
std::optional<ListPart> readListPart(const QByteArray& text, qsizetype index)
{
    const auto first = index == 0 ? std::string_view(text.constData(), text.size()).substr(0, 0)
                                  : puzzleLineAfter(text, index * listPartSize);
    const auto last = puzzleLineAfter(text, (index + 1) * listPartSize);
    if (!first || !last)
        return std::nullopt;
    const char* const start = first->data();
    const QByteArray part = QByteArray::fromRawData(start, last->data() + last->size() - start);
    std::optional<FoundGrids> found = readPartOfText(TextLines(part));
    if (!found)
        return std::nullopt;
    auto next = found->cbegin();
    TextLines lines(part);
    while (const auto line = lines.next()) {
        if (!mustHoldPuzzle(*line))
            continue;
        if (next == found->cend() || next->line != lines.number() || !next->grid || isFull(*next))
            return std::nullopt;
        ++next;
    }
    return next == found->cend() ? std::optional<ListPart>({std::move(*found), lines.number()})
                                 : std::nullopt;
}

} // namespace

std::optional<FoundGrids> readLongList(const QByteArray& text, ReadProgress& progress)
{
    constexpr qsizetype fewestParts = 4;
    const qsizetype parts = text.size() / listPartSize + 1;
    if (parts < fewestParts)
        return std::nullopt;
    FoundGrids all;
    int linesBefore = 0;
    qsizetype variants = 0;
    bool isList = true;
    onAllCores(
        static_cast<std::size_t>(parts),
        [&](std::size_t index) { return readListPart(text, static_cast<qsizetype>(index)); },
        [&](std::optional<ListPart>& part) {
            isList = part && progress.advance(listPartSize);
            if (!isList)
                return false;
            const std::size_t repeated = all.empty() ? 0 : std::min<std::size_t>(1, part->found.size());
            if (all.empty())
                all.reserve(
                    std::min(part->found.size() * static_cast<std::size_t>(parts + 1), mostGridsInFile));
            for (FoundGrid& found : std::span(part->found).subspan(repeated)) {
                found.line += linesBefore;
                variants += hasOwnLayout(found) ? 1 : 0;
                all.push_back(std::move(found));
            }
            linesBefore += part->lines - 1;
            // Which limit a file passes first is for the reading in order to say.
            isList = !overfull(all) && variants <= mostVariantsInFile;
            return isList;
        });
    return isList ? std::optional(std::move(all)) : std::nullopt;
}

} // namespace ninegrid
