#include "app/ui/puzzles/puzzle_opener.h"

#include "app/formats/read/found_grid.h"
#include "app/formats/read/read_words.h"
#include "core/base/match.h"
#include "net/codec/names.h"
#include "net/codec/record_file.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

#include <algorithm>

namespace ninegrid {
namespace {

struct OpenedPuzzle {
    Puzzle puzzle;
    SavedGrid saved;
    std::optional<Result<Ghost, GhostError>> ghost;
};
struct RaceRecordFile {};
using Opening = std::variant<OpenedPuzzle, Collection, RaceRecordFile, QString>;

Opening openingOf(Reading reading, const QString& fileName, const QString& text)
{
    if (!reading)
        return ReadWords::error(reading.error());
    if (reading->size() > 1 && std::ranges::any_of(*reading, isReadable))
        return Collection{fileName, std::make_shared<const FoundGrids>(std::move(*reading))};

    const FoundGrid& found = reading->front();
    const auto placed = [&](const QString& sentence) {
        // A pasted link or line is its own place.
        return fileName.isEmpty() && found.line == 1 ? sentence : ReadWords::atLine(found.line, sentence);
    };
    if (!found.grid)
        return placed(ReadWords::error(found.grid.error()));
    const auto puzzle = puzzleIn(*found.grid);
    if (!puzzle)
        return placed(ReadWords::error(puzzle.error()));
    return OpenedPuzzle{*puzzle, *found.grid, ghostInLink(text, puzzle->givens())};
}

} // namespace

PuzzleOpener::PuzzleOpener(QObject* parent) : QObject(parent)
{
    m_moment.setSingleShot(true);
    m_moment.setInterval(std::chrono::milliseconds(200));
    connect(&m_moment, &QTimer::timeout, this, &PuzzleOpener::tellProgress);
    connect(&m_reading, &Background::progressed, this, [this](int percent) {
        m_percent = percent;
        if (!m_moment.isActive())
            tellProgress();
    });
}

void PuzzleOpener::openFile(const QString& path)
{
    open(path, {}, [path](const ReadWatch& watch) { return importFile(path, watch); });
}

void PuzzleOpener::openText(const QString& text)
{
    open({}, text, [text](const ReadWatch& watch) { return importText(text, watch); });
}

void PuzzleOpener::openArgument(const QString& argument)
{
    const QUrl url(argument);
    const QString path = url.isLocalFile() ? url.toLocalFile() : argument;
    const bool isFile = QFileInfo::exists(path);
    open(isFile ? path : QString(), isFile ? QString() : argument,
         [argument](const ReadWatch& watch) { return importArgument(argument, watch); });
}

void PuzzleOpener::cancel()
{
    m_reading.cancel();
    m_moment.stop();
    emit stopped();
}

bool PuzzleOpener::canOpen(const QMimeData& data)
{
    return data.hasUrls() || data.hasText();
}

void PuzzleOpener::openData(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    if (urls.isEmpty()) {
        openText(data.text());
    } else if (std::ranges::none_of(urls, &QUrl::isLocalFile)) {
        openText(QUrl::toStringList(urls).join(u'\n'));
    } else if (urls.size() == 1) {
        openFile(urls.front().toLocalFile());
    } else {
        cancel();
        emit refused(tr("Open one file at a time."));
    }
}

void PuzzleOpener::tellProgress()
{
    //: %1 is a file's name.
    emit progressed(m_fileName.isEmpty() ? tr("Looking for puzzles…") : tr("Reading %1…").arg(m_fileName),
                    m_percent);
}

void PuzzleOpener::open(const QString& path, const QString& text,
                        std::function<Reading(const ReadWatch&)> read)
{
    constexpr int longestFileName = 255;
    const QString fileName = cleanText(QFileInfo(path).fileName(), longestFileName);
    m_fileName = fileName;
    m_percent = 0;
    m_moment.start();
    m_reading.run(
        [path, text, fileName, read = std::move(read)](const Background::Watch& watch) {
            return isRecordFile(path) ? Opening(RaceRecordFile{}) : openingOf(read(watch), fileName, text);
        },
        [this, path, fileName](const Opening& opening) {
            cancel();
            match(
                opening,
                [this](const OpenedPuzzle& one) {
                    if (one.ghost)
                        emit challengeOpened(one.puzzle, *one.ghost);
                    else
                        emit puzzleOpened(one.puzzle, one.saved);
                },
                [this](const Collection& collection) { emit collectionOpened(collection); },
                [&](RaceRecordFile) { emit raceRecordFound(path); },
                [&](const QString& sentence) {
                    //: %1 is a sentence that says why.
                    const QString unnamed = tr("Nothing was opened. %1").arg(sentence);
                    //: %1 is a file's name, and %2 a sentence that says why.
                    emit refused(fileName.isEmpty() ? unnamed
                                                    : tr("%1 was not opened. %2").arg(fileName, sentence));
                });
        });
}

} // namespace ninegrid
