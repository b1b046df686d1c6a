import { launch } from './app/launch.tsx';
import './ui/styles/theme.css';
import './ui/styles/art.css';
import './ui/styles/page.css';
import './ui/styles/home.css';
import './ui/styles/play.css';
import './ui/styles/ending.css';
import './ui/styles/lesson.css';

void launch(document.getElementById('app')!);
