import { launch } from './app/launch.tsx';
import './ui/styles/theme.css';
import './ui/styles/menus.css';
import './ui/styles/forms.css';
import './ui/styles/play.css';
import './ui/styles/pad.css';
import './ui/styles/notices.css';

// In a browser that is too old, the page has put one plain line in its place.
const container = document.getElementById('app');
if (container) void launch(container);
