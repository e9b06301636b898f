#pragma once

#include "app/storage/edited_document.h"
#include "app/storage/saved_game.h"

namespace ninegrid {

/// What a player had spent on a puzzle when its game was deleted or dropped.
struct DeletedGame {
    Tally tally;
    bool ranked = false;
    bool begunElsewhere = false;

    bool operator==(const DeletedGame&) const = default;
};

/// Keeps deleting or dropping a game from refunding its time, mistakes and hints, in FOLDER/deleted.json.
class DeletedGames {
public:
    /// Beyond this the oldest are forgotten.
    static constexpr int most = 5000;

    /// Reads nothing yet.
    DeletedGames(const QString& folder, Disk& disk);

    std::optional<DeletedGame> find(const Grid& givens) const;
    /// Of two deleted games of one puzzle, the higher counts stand.
    void add(const SavedGame& game);
    /// For when a saved game carries the counts again.
    void forget(const Grid& givens);

private:
    void change(const Grid& givens, const std::optional<DeletedGame>& game);

    EditedDocument m_document;
};

} // namespace ninegrid
