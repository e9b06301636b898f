#include "app/ui/window/puzzle_commands.h"

#include "app/formats/write/solo_writer.h"
#include "app/formats/write/sudoku_pad_writer.h"
#include "app/formats/write/writers.h"
#include "app/text/words.h"
#include "app/ui/puzzles/collection_page.h"
#include "app/ui/puzzles/file_dialogs.h"
#include "app/ui/puzzles/print_page.h"
#include "app/ui/solo/solo_page.h"
#include "app/ui/solo/window_watch.h"
#include "app/ui/window/navigator.h"
#include "net/lan/address.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace ninegrid {

PuzzleCommands::PuzzleCommands(Navigator& pages, SoloController& solo, SoloPage& soloPage,
                               SolvedGameStore& records)
    : m_pages(pages),
      m_solo(solo),
      m_soloPage(soloPage),
      m_records(records),
      m_opener(new PuzzleOpener(&pages)),
      m_saver(new PuzzleSaver(&pages))
{
    connect(m_opener, &PuzzleOpener::puzzleOpened, this, &PuzzleCommands::play);
    connect(m_opener, &PuzzleOpener::challengeOpened, this, &PuzzleCommands::takeChallenge);
    connect(m_opener, &PuzzleOpener::collectionOpened, this, &PuzzleCommands::browse);
    connect(m_opener, &PuzzleOpener::refused, this, &PuzzleCommands::failed);
    connect(m_opener, &PuzzleOpener::raceRecordFound, this, &PuzzleCommands::raceRecordOpened);
    connect(m_opener, &PuzzleOpener::progressed, this, &PuzzleCommands::progressed);
    connect(m_opener, &PuzzleOpener::stopped, this, &PuzzleCommands::stopped);
    // A file that is still being read must not take the place of a game that was asked for later.
    connect(&solo, &SoloController::gameReplaced, m_opener, &PuzzleOpener::cancel);
    connect(m_saver, &PuzzleSaver::failed, this, &PuzzleCommands::failed);
    connect(m_saver, &PuzzleSaver::saved, this,
            [this](const QString& sentence) { m_soloPage.mention(Notice::Tone::Success, sentence); });
}

void PuzzleCommands::open(const QString& argument)
{
    if (isJoinLink(argument))
        emit invitationOpened(argument);
    else
        m_opener->openArgument(argument);
}

void PuzzleCommands::openData(const QMimeData& data)
{
    const QString text =
        data.urls().size() == 1 ? data.urls().constFirst().toString(QUrl::FullyEncoded) : data.text();
    if (isJoinLink(text))
        emit invitationOpened(text);
    else
        m_opener->openData(data);
}

void PuzzleCommands::chooseFile()
{
    FileDialogs::askWhatToOpen(&m_pages, [this](const QString& path) { open(path); });
}

void PuzzleCommands::paste()
{
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    if (copied && PuzzleOpener::canOpen(*copied))
        openData(*copied);
    else
        emit failed(tr("There is nothing to paste. Copy a puzzle or its link first."));
}

void PuzzleCommands::play(const Puzzle& puzzle, const SavedGrid& saved)
{
    const Progress progress = saved.progress() ? *saved.progress() : Progress();
    if (puzzle.givens().blanks().empty())
        emit failed(tr("The grid is already full."));
    else
        m_solo.open(puzzle,
                    {movesToReach(puzzle.givens(), progress.entries, progress.notes), progress.elapsed});
}

void PuzzleCommands::raceAgain(const Challenge& challenge)
{
    if (const Result<Puzzle, PuzzleError> puzzle = Puzzle::from(challenge.givens))
        m_solo.raceGhost(*puzzle, challenge.ghost);
    else
        emit failed(Words::puzzleError(puzzle.error()));
}

void PuzzleCommands::takeChallenge(const Puzzle& puzzle, const Result<Ghost, GhostError>& ghost)
{
    if (ghost) {
        m_solo.raceGhost(puzzle, *ghost);
        return;
    }
    const QString sentence =
        ghost.error() == GhostError::Damaged
            ? tr("The ghost in the link is damaged, so the puzzle opens without it. Copy the whole link again.")
            : tr("The ghost in the link needs a newer Ninegrid, so the puzzle opens without it.");
    // A new game clears the messages, so this one follows it.
    connect(
        &m_solo, &SoloController::gameReplaced, this,
        [this, puzzle, sentence] {
            if (m_solo.game().puzzle() == puzzle)
                m_soloPage.mention(Notice::Tone::Problem, sentence);
        },
        Qt::SingleShotConnection);
    play(puzzle, {});
}

PuzzleCommands::Unstored PuzzleCommands::unstored() const
{
    return {.draft = m_entry ? std::optional(m_entry->typed()) : std::nullopt,
            .collection = m_collection ? std::optional(m_collection->collection()) : std::nullopt};
}

void PuzzleCommands::takeOver(const Unstored& unstored)
{
    if (unstored.draft)
        entryPage().setTyped(*unstored.draft);
    if (unstored.collection)
        collectionPage().open(*unstored.collection);
}

EnterPage& PuzzleCommands::entryPage()
{
    if (!m_entry) {
        m_entry = new EnterPage;
        m_pages.addWidget(m_entry);
        connect(m_entry, &EnterPage::entered, this, [this](const Puzzle& puzzle, const QString& name) {
            if (puzzle.givens().blanks().empty())
                play(puzzle, {});
            else
                m_solo.open(puzzle, {.name = name.toStdString()});
        });
    }
    return *m_entry;
}

CollectionPage& PuzzleCommands::collectionPage()
{
    if (!m_collection) {
        m_collection =
            new CollectionPage([this](const Grid& givens) { return m_records.book().hasFinished(givens); },
                               [this](const Grid& givens) { return m_solo.isUnderWay(givens); });
        m_pages.addWidget(m_collection);
        connect(m_collection, &CollectionPage::chosen, this, &PuzzleCommands::play);
    }
    return *m_collection;
}

void PuzzleCommands::enter()
{
    m_pages.visit(&entryPage(), Navigator::Stay::Kept);
}

void PuzzleCommands::browse(const Collection& collection)
{
    collectionPage().open(collection);
    showCollection();
}

void PuzzleCommands::showCollection()
{
    if (m_collection)
        m_pages.visit(m_collection, Navigator::Stay::Kept);
}

bool PuzzleCommands::canCopy(CopyForm form) const
{
    const Layout& layout = m_solo.game().puzzle().layout();
    if (form == CopyForm::SudokuPadLink)
        return SudokuPadWriter::canHold(layout);
    return form == CopyForm::SoloId ? soloCanHold(layout) : form == CopyForm::Link || layout.isClassic();
}

void PuzzleCommands::copy(CopyForm form)
{
    if (!canCopy(form))
        return;
    const SoloGame& game = m_solo.game();
    const Grid& givens = game.puzzle().givens();
    const auto put = [this](const QString& text, const QString& sentence) {
        QApplication::clipboard()->setText(text);
        m_soloPage.mention(Notice::Tone::Success, sentence);
    };
    switch (form) {
    case CopyForm::Link: put(puzzleLink(givens, game.info().level), tr("The link is copied.")); break;
    case CopyForm::ExchangeLink:
        put(sudokuExchangeLink(givens), tr("The link is copied. It opens in any web browser."));
        break;
    case CopyForm::SudokuPadLink:
        put(SudokuPadWriter::link(game.puzzle()), tr("The link is copied. It opens in any web browser."));
        break;
    case CopyForm::Line: put(puzzleLine(givens), tr("The puzzle is copied.")); break;
    case CopyForm::ForumGrid: put(forumGrid(givens), tr("The puzzle is copied.")); break;
    case CopyForm::SoloId: put(soloId(givens), tr("The puzzle is copied.")); break;
    case CopyForm::PencilMarks: put(pencilMarkGrid(game.sheet()), tr("The position is copied.")); break;
    }
}

void PuzzleCommands::saveAs()
{
    m_saver->saveAs({SavedGrid(m_solo.game().sheet(), m_solo.tally().time)}, "sudoku");
}

void PuzzleCommands::print()
{
    const SoloGame& game = m_solo.game();
    auto* page = new PrintPage;
    const WindowWatch* watch = m_soloPage.watchOther(page);
    const auto followPreview = [this, watch, page] {
        m_solo.setShownElsewhere(watch->isSeen() && page->showsGame());
    };
    connect(watch, &WindowWatch::seenChanged, this, followPreview);
    connect(page, &PrintPage::previewChanged, this, followPreview);
    connect(page, &PrintPage::gameNamed, this,
            [this](const QString& name) { m_solo.setName(name.toStdString()); });
    page->open({.sheet = game.sheet(),
                .solution = game.puzzle().solution(),
                .level = game.info().level,
                .name = QString::fromStdString(game.info().name)},
               m_collection ? m_collection->fromCurrent() : std::vector<ListedGrid>(),
               m_collection && m_collection->isVisible() ? PrintChoice::Source::Collection
                                                         : PrintChoice::Source::Game);
    m_pages.visit(page);
}

} // namespace ninegrid
