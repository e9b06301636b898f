#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace ninegrid {

/// The first four are served everywhere. Extreme is dealt only to a player alone.
enum class Level { Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array servedLevels{Level::Easy, Level::Medium, Level::Hard, Level::Expert};
inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme};

/// The level's name in links, files, messages and the console.
constexpr std::string_view levelId(Level level)
{
    constexpr std::array<std::string_view, allLevels.size()> ids{"easy", "medium", "hard", "expert",
                                                                 "extreme"};
    return ids[static_cast<std::size_t>(level)];
}

constexpr std::optional<Level> levelFromId(std::string_view id)
{
    for (const Level level : allLevels)
        if (levelId(level) == id)
            return level;
    return std::nullopt;
}

} // namespace ninegrid
