#pragma once

#include "app/formats/write/challenge.h"
#include "app/ui/puzzles/enter_page.h"
#include "app/ui/puzzles/puzzle_opener.h"
#include "app/ui/puzzles/puzzle_saver.h"

namespace ninegrid {

class CollectionPage;
class Navigator;
class SolvedGameStore;
class SoloController;
class SoloPage;

/// Brings puzzles into the solo game and takes them out: opening, pasting, typing in, copying, saving
/// and printing. A refusal leaves the game as it is.
class PuzzleCommands : public QObject {
    Q_OBJECT

public:
    PuzzleCommands(Navigator& pages, SoloController& solo, SoloPage& soloPage, SolvedGameStore& records);

    /// A link, a path or a grid.
    void open(const QString& argument);
    /// What is pasted or dropped.
    void openData(const QMimeData& data);
    void cancelOpening() { m_opener->cancel(); }
    void chooseFile();
    void paste();
    void enter();
    bool hasCollection() const { return m_collection != nullptr; }
    void showCollection();

    enum class CopyForm { Link, Line, ForumGrid, PencilMarks, ExchangeLink, SudokuPadLink, SoloId };
    /// Whether the form can hold the rules of the current game.
    bool canCopy(CopyForm form) const;
    void copy(CopyForm form);
    void saveAs();
    void print();
    void play(const Puzzle& puzzle, const SavedGrid& saved);
    /// On a grid that the player knows from its race.
    void raceAgain(const Challenge& challenge);

    /// What no file keeps, for a window that takes this one's place.
    struct Unstored {
        std::optional<EnterPage::Typed> draft;
        std::optional<Collection> collection;
    };
    Unstored unstored() const;
    void takeOver(const Unstored& unstored);

signals:
    void failed(const QString& sentence);
    /// As PuzzleOpener's.
    void progressed(const QString& sentence, int percent);
    void stopped();
    /// These two belong to the race.
    void invitationOpened(const QString& link);
    void raceRecordOpened(const QString& path);

private:
    void takeChallenge(const Puzzle& puzzle, const Result<Ghost, GhostError>& ghost);
    void browse(const Collection& collection);
    /// These make the page when it is first needed.
    EnterPage& entryPage();
    CollectionPage& collectionPage();

    Navigator& m_pages;
    SoloController& m_solo;
    SoloPage& m_soloPage;
    SolvedGameStore& m_records;
    PuzzleOpener* m_opener;
    PuzzleSaver* m_saver;
    CollectionPage* m_collection = nullptr;
    EnterPage* m_entry = nullptr;
};

} // namespace ninegrid
