import { filesIn, serve, serveNear } from '../src/cli/server';

const files = filesIn('dist/site');
const { PORT } = process.env;
const { url } = await (PORT ? serve({ files, port: Number(PORT) }) : serveNear({ files, port: 8080 }));
console.log(`The demo is at ${url} (Ctrl+C stops it)`);
