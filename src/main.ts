import { launch } from './app/launch.tsx';
import './ui/styles/theme.css';
import './ui/styles/art.css';
import './ui/styles/page.css';
import './ui/styles/home.css';
import './ui/styles/play.css';
import './ui/styles/ending.css';
import './ui/styles/lesson.css';

// In a browser that is too old, the page has put one plain line in its place.
const container = document.getElementById('app');
if (container) void launch(container);
