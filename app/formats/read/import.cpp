#include "app/formats/read/import.h"

#include "app/formats/read/decoding.h"
#include "app/formats/read/json_puzzle.h"
#include "app/formats/read/json_saves.h"
#include "app/formats/read/long_list.h"
#include "app/formats/read/plain_text.h"
#include "app/formats/read/rule_names.h"
#include "app/formats/read/sdk_sections.h"
#include "app/formats/read/solo.h"
#include "app/formats/read/xml_saves.h"

#include <QFile>
#include <QFileInfo>
#include <QUrl>

#include <algorithm>

namespace ninegrid {
namespace {

FoundGrids readByContent(const QByteArray& text, ReadProgress& progress)
{
    if (auto found = readXmlSave(text, progress))
        return std::move(*found);
    if (auto found = readOwnSave(text))
        return {std::move(*found)};
    if (auto found = readJsonPuzzle(text))
        return {std::move(*found)};
    if (auto found = readGnomeSave(text))
        return {std::move(*found)};
    if (auto found = readSoloSave(text))
        return {std::move(*found)};
    if (auto found = readSdkSections(text, progress))
        return std::move(*found);
    progress.startPass(text.size(), 1);
    if (auto found = readLongList(text, progress))
        return std::move(*found);
    return readPlainText(TextLines(text, progress));
}

/// A zip archive, whose first entry's name follows a header of 30 bytes.
bool isHodokuFile(const QByteArray& bytes)
{
    return bytes.startsWith("PK\3\4") && bytes.mid(30, 10) == "SudokuData";
}

Reading readWatchedBytes(const QByteArray& bytes, ReadProgress& progress)
{
    if (bytes.size() > largestPuzzleFile)
        return ReadError(unreadable::TooLarge{});
    if (isHodokuFile(bytes))
        return ReadError(unreadable::HodokuFile{});
    const QByteArray text = decodedText(bytes, progress);
    FoundGrids found = progress.isCancelled() ? FoundGrids() : readByContent(text, progress);
    if (progress.isCancelled())
        return ReadError(unreadable::Cancelled{});
    // What looks like a faulty grid in a picture or a workbook is chance.
    if (std::ranges::none_of(found, isReadable) && isBinary(bytes, text))
        return ReadError(unreadable::NotText{});
    if (found.empty())
        return ReadError(unreadable::NoGrid{});
    if (overfull(found))
        return ReadError(unreadable::TooManyGrids{});
    if (std::ranges::count_if(found, hasOwnLayout) > mostVariantsInFile)
        return ReadError(unreadable::TooManyVariants{});
    noteMentionedRules(text, found);
    return found;
}

/// On Windows, Qt answers a read past the end of a pipe with an error, and elsewhere with no bytes.
bool endsWithAnError([[maybe_unused]] const QIODevice& device)
{
#ifdef Q_OS_WIN
    return device.isSequential();
#else
    return false;
#endif
}

} // namespace

Reading importBytes(const QByteArray& bytes, const ReadWatch& watch)
{
    ReadProgress progress(watch);
    return readWatchedBytes(bytes, progress);
}

Reading importText(const QString& text, const ReadWatch& watch)
{
    return importBytes(text.toUtf8(), watch);
}

Reading importFile(const QString& path, const ReadWatch& watch)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ReadError(unreadable::CannotOpen{file.errorString()});
    return importDevice(file, watch);
}

Reading importDevice(QIODevice& device, const ReadWatch& watch)
{
    const qint64 statedSize = device.isSequential() ? 0 : device.size();
    if (statedSize > largestPuzzleFile)
        return ReadError(unreadable::TooLarge{});
    ReadProgress progress(watch);
    progress.startPass(statedSize > 0 ? statedSize : largestPuzzleFile, 0.05);
    QByteArray bytes;
    bytes.reserve(statedSize);
    // A pipe has no size, so the limit is also kept while reading. It gives what it has at the moment, so a
    // short read is not its end.
    QByteArray piece(64 * 1024, Qt::Uninitialized);
    while (bytes.size() <= largestPuzzleFile) {
        const qint64 count = device.read(piece.data(), piece.size());
        if (count < 0 && !endsWithAnError(device))
            return ReadError(unreadable::CannotOpen{device.errorString()});
        if (count <= 0 || !progress.advance(count))
            break;
        bytes.append(piece.constData(), count);
    }
    return readWatchedBytes(bytes, progress);
}

Reading importArgument(const QString& argument, const ReadWatch& watch)
{
    if (QFileInfo::exists(argument))
        return importFile(argument, watch);
    if (const QUrl url(argument); url.isLocalFile() && !url.hasFragment())
        return importFile(url.toLocalFile(), watch);
    Reading reading = importText(argument, watch);
    // What is neither a link nor a grid was meant as a path, and that it is missing says more.
    if (!reading && !std::holds_alternative<unreadable::Cancelled>(reading.error()) &&
        !argument.contains(u"://"))
        return importFile(argument, watch);
    return reading;
}

} // namespace ninegrid
