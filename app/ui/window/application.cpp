#include "app/ui/window/application.h"

#include "app/text/language.h"
#include "app/ui/style/look.h"
#include "app/ui/window/puzzle_commands.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QStyleHints>
#include <QTimer>
#include <QWindow>

#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
#include <QAccessibilityHints>
#endif

namespace ninegrid {
namespace {

const Theme& themeOf(ThemeChoice choice, Appearance appearance)
{
    switch (choice) {
    case ThemeChoice::System: return systemTheme(appearance);
    case ThemeChoice::Light: return Theme::light();
    case ThemeChoice::Dark: return Theme::dark();
    case ThemeChoice::HighContrastDark: return Theme::highContrastDark();
    case ThemeChoice::HighContrastLight: return Theme::highContrastLight();
    }
    Q_UNREACHABLE();
}

} // namespace

Application::Application(Stores& stores) : m_stores(stores)
{
    installStyle();
    followTheme();
    installLanguage(stores.settings.current().language);
    m_window = std::make_unique<MainWindow>(stores);

    connect(&stores.settings, &SettingsStore::changed, this,
            [this](const Settings& now, const Settings& before) {
                if (now.theme != before.theme || now.accent != before.accent)
                    followTheme();
                // Later, because the page that asked for it is about to be deleted.
                if (now.language != before.language)
                    QTimer::singleShot(0, this, &Application::followLanguage);
            });
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Application::followTheme,
            Qt::QueuedConnection);
#endif
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    connect(QApplication::styleHints()->accessibility(), &QAccessibilityHints::contrastPreferenceChanged,
            this, &Application::followTheme, Qt::QueuedConnection);
#endif
    QApplication::instance()->installEventFilter(this);
}

void Application::start(const QString& argument)
{
    using namespace std::chrono_literals;
    if (argument.isEmpty()) {
        showWindow();
        return;
    }
    // A moment's wait spares the player a glimpse of the saved game.
    connect(m_window.get(), &MainWindow::openingEnded, this, &Application::showWindow,
            Qt::SingleShotConnection);
    QTimer::singleShot(150ms, this, &Application::showWindow);
    m_window->puzzles().open(argument);
}

void Application::setAppearance(Appearance appearance)
{
    if (std::exchange(m_appearance, appearance) != appearance)
        followTheme();
}

bool Application::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FileOpen && m_window) {
        const QUrl url = static_cast<QFileOpenEvent*>(event)->url();
        // Decoded, a space in a table's code would end the link.
        m_window->puzzles().open(url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded));
        return true;
    }
    if (event->type() == QEvent::ThemeChange && watched->isWindowType())
        QTimer::singleShot(0, this, &Application::followTheme);
    return false;
}

void Application::followTheme()
{
    const Settings& settings = m_stores.settings.current();
    const Theme theme = withAccent(themeOf(settings.theme, m_appearance), settings.accent);
    if (theme != Theme::current())
        applyTheme(theme);
}

void Application::followLanguage()
{
    const bool paused = m_window->solo().isPaused();
    const PuzzleCommands::Unstored unstored = m_window->puzzles().unstored();
    m_window.reset();
    installLanguage(m_stores.settings.current().language);
    m_window = std::make_unique<MainWindow>(m_stores);
    m_window->solo().setPaused(paused);
    m_window->puzzles().takeOver(unstored);
    m_window->showSettings();
    m_window->findChild<QWidget*>("language")->setFocus();
    showWindow();
}

void Application::showWindow()
{
    if (m_window->isVisible())
        return;
    m_window->show();
    m_window->activateWindow();
}

} // namespace ninegrid
