- part: hw5 1a
  style: Bishop partitioned Gaussian via the precision matrix, eqnarray, macros
  answer: |
    $\newcommand{\Norm}{\mathcal{N}} \newcommand{\bS}{\boldsymbol{\Sigma}} \newcommand{\bL}{\boldsymbol{\Lambda}}$
    I follow PRML section 2.3.1. Call the unknown label $t_a$ and the observed one $t_b$. Their covariance is $\rho\sqrt{s}\sqrt{s} = \rho s$, so $p(\mathbf{t}) = \Norm(\mathbf{t} | \mathbf{0}, \bS)$, where for $|\rho| < 1$

    $$\bS = \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix}, \qquad \bL \equiv \bS^{-1} = \frac{1}{s(1-\rho^2)} \begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix}.$$

    The conditional is Gaussian, and by (2.73) and (2.75)

    \begin{eqnarray}
    \Sigma_{a|b} &=& \Lambda_{aa}^{-1} \;=\; s(1-\rho^2) \\
    \mu_{a|b} &=& \mu_a - \Lambda_{aa}^{-1}\Lambda_{ab}(t_b - \mu_b) \nonumber \\
    &=& 0 - s(1-\rho^2)\,\frac{-\rho}{s(1-\rho^2)}\,(y - 0) \nonumber \\
    &=& \rho y .
    \end{eqnarray}

    Hence $p(t_a | t_b = y) = \Norm\bigl(t_a \,|\, \rho y,\, s(1-\rho^2)\bigr)$.

    At $\rho = 1$ (taken as a limit, because $\bS$ is singular there) this collapses to a spike at $y$: one label tells us the other exactly. As $\rho \to 0$ we get back the prior $\Norm(t_a | 0, s)$, so the observation is of no use for prediction.
  right: |-
    \mu_a - \Lambda_{aa}^{-1}\Lambda_{ab}
  wrong: |-
    \mu_a + \Lambda_{aa}^{-1}\Lambda_{ab}

- part: hw5 1a
  style: Rasmussen and Williams starred notation, cancel, tags, bullets
  answer: |
    This is noise-free GP regression with a single training point. Let $f = y$ be the observed value and $f_*$ the test value. Then $K = k_{**} = s$, and $\rho = k_*/\sqrt{s \cdot s}$ gives $k_* = \rho s$. The prior is

    $$\begin{bmatrix} f \\ f_* \end{bmatrix} \sim \mathcal{N}\left(\mathbf{0}, \begin{bmatrix} K & k_* \\ k_*^\top & k_{**} \end{bmatrix}\right).$$

    Conditioning it (GPML eq. 2.19),

    $$\bar{f}_* = k_*^\top K^{-1} y = \frac{\rho \cancel{s}}{\cancel{s}}\, y = \rho y \tag{mean}$$

    $$\mathbb{V}[f_*] = k_{**} - k_*^\top K^{-1} k_* = s - \frac{\rho^2 s^2}{s} = s\,(1 - \rho^2) \tag{variance}$$

    so $f_* | y \sim \mathcal{N}(\rho y,\; s - \rho^2 s)$.

    * $\rho = 1$: $\bar f_* = y$ and $\mathbb{V}[f_*] = 0$. We copy the observation, and the error bars vanish.
    * $\rho \to 0$: $\bar f_* \to 0$ and $\mathbb{V}[f_*] \to s$. The posterior is the prior, as happens many length-scales away from the data.
  right: |-
    \frac{\rho^2 s^2}{s}
  wrong: |-
    \frac{\rho s^2}{s}

- part: hw5 1a
  style: overloaded p, ratio of densities, completing the square, exp with braces
  answer: |
    Write $y_1$ for the label we want, $y_2$ for the one we see, and $\sigma^2 = s$. For $|\rho|<1$ the bivariate normal density from lecture is

    $$p(y_1, y_2) = \frac{1}{2\pi\sigma^2\sqrt{1-\rho^2}} \exp\left\{ -\frac{y_1^2 - 2\rho y_1 y_2 + y_2^2}{2\sigma^2(1-\rho^2)} \right\}$$

    and the marginal is $p(y_2) = \frac{1}{\sqrt{2\pi\sigma^2}} e^{-y_2^2/(2\sigma^2)}$. Complete the square in $y_1$:

    $$y_1^2 - 2\rho y_1 y_2 + y_2^2 = (y_1 - \rho y_2)^2 + (1-\rho^2)\,y_2^2 .$$

    The second term cancels against the marginal:

    \begin{align*}
    p(y_1 \vert y_2) &= \frac{p(y_1,y_2)}{p(y_2)} \\
    &= \frac{\sqrt{2\pi\sigma^2}}{2\pi\sigma^2\sqrt{1-\rho^2}} \exp\Bigl\{ -\frac{(y_1-\rho y_2)^2}{2\sigma^2(1-\rho^2)} - \cancel{\frac{y_2^2}{2\sigma^2}} + \cancel{\frac{y_2^2}{2\sigma^2}} \Bigr\} \\
    &\propto \exp\Bigl\{ -\frac{1}{2}\,\frac{(y_1-\rho y_2)^2}{\sigma^2(1-\rho^2)} \Bigr\}.
    \end{align*}

    Putting in $y_2 = y$, I recognise a Gaussian with mean $\rho y$ and variance $\sigma^2(1-\rho^2) = s(1-\rho^2)$.

    > As $\rho$ reaches 1 the variance goes to 0 and the mean to $y$, so the prediction is $y$, with certainty.
    >
    > As $\rho \to 0$, $p(y_1 \vert y_2) \to p(y_1)$: we predict 0 with variance $s$, as though we had seen nothing.
  right: |-
    (y_1 - \rho y_2)^2 + (1-\rho^2)\,y_2^2
  wrong: |-
    (y_1 - \rho y_2)^2 + (1+\rho^2)\,y_2^2

- part: hw5 1a
  style: Murphy subscripts, gather, cases, terse
  answer: |
    Let $\mathbf{y} = (y_1, y_2) \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma})$, with $\mu_1 = \mu_2 = 0$ and $\sigma_1 = \sigma_2 = \sqrt{s}$. Since $\rho \triangleq \frac{\operatorname{cov}[y_1, y_2]}{\sigma_1\sigma_2}$, we have $\Sigma_{11} = \Sigma_{22} = s$ and $\Sigma_{12} = \Sigma_{21} = \rho s$. By the theorem on conditionals of an MVN (Murphy 4.3.1), with $y_2 = y$:

    $$\begin{gather}
    p(y_1|y_2) = \mathcal{N}(y_1|\mu_{1|2}, \Sigma_{1|2}) \\
    \mu_{1|2} = \mu_1 + \Sigma_{12}\Sigma_{22}^{-1}(y_2 - \mu_2) = \rho s \cdot s^{-1} \cdot y = \rho y \\
    \Sigma_{1|2} = \Sigma_{11} - \Sigma_{12}\Sigma_{22}^{-1}\Sigma_{21} = s - (\rho s)s^{-1}(\rho s) = (1-\rho^2)s
    \end{gather}$$

    In the two extremes,

    $$\bigl(\mu_{1|2},\ \Sigma_{1|2}\bigr) \longrightarrow \begin{cases} (y,\ 0) & \text{if } \rho = 1 \\ (0,\ s) & \text{if } \rho \to 0. \end{cases}$$

    In the first, $y_1$ is a deterministic copy of $y_2$, so prediction is perfect. In the second the labels are independent and we can do no better than the prior.
  right: |-
    \rho s \cdot s^{-1} \cdot y
  wrong: |-
    \rho s \cdot s \cdot y

- part: hw5 1a
  style: lecture-notes residual argument, numbered list, operator macros, evaluation bars
  answer: |
    $\DeclareMathOperator{\cov}{cov} \DeclareMathOperator{\var}{var} \newcommand{\Ex}[1]{\mathbb{E}\left[#1\right]}$
    Call the labels $U$ (unknown) and $V$ (observed), so $\cov(U,V) = \rho s$. As in my stats notes, I regress one on the other: let $\varepsilon := U - \rho V$.

    1. $(\varepsilon, V)$ is a linear map of $(U,V)$, so it is jointly Gaussian, and $\Ex{\varepsilon} = 0$.
    2. $\cov(\varepsilon, V) = \cov(U,V) - \rho\var(V) = \rho s - \rho s = 0$. Uncorrelated and jointly Gaussian means $\varepsilon \perp\!\!\!\perp V$.
    3. The residual has variance
       $$\var(\varepsilon) = \var(U) - 2\rho\cov(U,V) + \rho^2\var(V) = s - 2\rho^2 s + \rho^2 s = s(1-\rho^2).$$
    4. Now $U = \rho V + \varepsilon$, so
       $$\Ex{U \,\middle|\, V = y} = \rho y + \Ex{\varepsilon \,\middle|\, V = y} \stackrel{(2)}{=} \rho y, \qquad \var(U \,|\, V = y) \stackrel{(2)}{=} \var(\varepsilon).$$

    Given $V = y$, $U$ is a constant plus a Gaussian, therefore

    $$\boxed{U \,|\, V = y \;\sim\; \mathsf{N}\big(\rho y,\ s(1-\rho^2)\big)}$$

    With $\rho = 1$ the mean is $y$ and $\left. s(1-\rho^2) \right|_{\rho = 1} = 0$, so we know $U$ exactly. At the other end $\lim\limits_{\rho \to 0} \rho y = 0$ and $\lim\limits_{\rho \to 0} s(1-\rho^2) = s$, so seeing $V$ doesn't change our prediction from the prior.
  right: |-
    + \rho^2\var(V)
  wrong: |-
    + \rho\var(V)

- part: hw5 1c
  style: Rasmussen and Williams, bold inputs, representer form of the mean, stackrel
  answer: |
    $\newcommand{\x}{\mathbf{x}} \newcommand{\V}{\mathbb{V}}$
    Let $f \sim \mathcal{GP}(0, k_s(\x,\x'))$. We are told that

    $$k(-\x, \x') = k(\x, -\x'). \tag{A}$$

    Choosing $\x' = -\x$ gives $k(-\x,-\x) = k(\x,\x)$. So

    \begin{align}
    \V[f(\x)] &= k_s(\x,\x) = k(\x,\x) + k(-\x,\x) =: v \\
    \V[f(-\x)] &= k(-\x,-\x) + k(\x,-\x) \stackrel{\text{(A)}}{=} k(\x,\x) + k(-\x,\x) = v \\
    \operatorname{cov}\bigl(f(\x), f(-\x)\bigr) &= k_s(\x,-\x) = k(\x,-\x) + k(-\x,-\x) = v
    \end{align}

    and the correlation is $v/\sqrt{v \cdot v} = 1$ (it is only defined when $v > 0$).

    The predictive mean is $\bar f(\x_*) = \sum_{i=1}^n \alpha_i k_s(\x_*, \x_i)$, where $\boldsymbol\alpha = (K + \sigma_n^2 I)^{-1}\mathbf{y}$ does not depend on the test point. Thus

    $$\bar f(-\x_*) = \sum\limits_{i=1}^n \alpha_i \bigl[ k(-\x_*, \x_i) + k(\x_*, \x_i) \bigr] = \bar f(\x_*),$$

    i.e. it is an even function, whatever the data are.
  right: |-
    \bigl[ k(-\x_*, \x_i) + k(\x_*, \x_i) \bigr]
  wrong: |-
    \bigl[ k(-\x_*, \x_i) - k(\x_*, \x_i) \bigr]

- part: hw5 1c
  style: Murphy kappa, lemma in a block quote, evenness in each argument
  answer: |
    I write $\kappa$ for the base kernel and $\kappa_s(x,x') \triangleq \kappa(x,x') + \kappa(-x,x')$.

    > **Lemma.** $\kappa_s$ ignores the sign of either argument.
    >
    > *Proof.* $\kappa_s(-x,x') = \kappa(-x,x') + \kappa(x,x') = \kappa_s(x,x')$. Under the assumption $\kappa_s$ is a kernel, hence symmetric, so also
    > $$\kappa_s(x,-x') = \kappa_s(-x',x) = \kappa_s(x',x) = \kappa_s(x,x'). \quad \square$$

    Using it on the top and the bottom (with $\kappa_s(x,x) > 0$),

    $$\mathrm{corr}\left[f(x), f(-x)\right] \triangleq \frac{\mathrm{cov}\left[f(x), f(-x)\right]}{\sqrt{\mathbb{V}\left[f(x)\right]\mathbb{V}\left[f(-x)\right]}} = \frac{\kappa_s(x,-x)}{\sqrt{\kappa_s(x,x)\,\kappa_s(-x,-x)}} \overset{\text{Lemma}}{=} \frac{\kappa_s(x,x)}{\sqrt{\kappa_s(x,x)^2}} = 1.$$

    The posterior mean is $\mu_*(x) = \mathbf{k}_*^{\mathsf T}\mathbf{K}_y^{-1}\mathbf{y}$, with $\mathbf{k}_* = [\kappa_s(x,x_1), \ldots, \kappa_s(x,x_N)]$. By the lemma $\mathbf{k}_*$ is the same vector at $x$ and at $-x$, so $\mu_*(-x) = \mu_*(x)$. The curve is mirror-symmetric about $x = 0$.
  right: |-
    \frac{\kappa_s(x,-x)}{\sqrt{\kappa_s(x,x)\,\kappa_s(-x,-x)}}
  wrong: |-
    \frac{\kappa_s(x,-x)}{\kappa_s(x,x)\,\kappa_s(-x,-x)}

- part: hw5 1c
  style: Bishop y(x), second moments, difference has zero variance, eqnarray star
  answer: |
    The process $y(x)$ has zero mean, so as in Bishop (6.55), $\mathbb{E}[y(x_n)y(x_m)] = k_s(x_n,x_m)$. I show that $y(x)$ and $y(-x)$ are in fact the same random variable.

    \begin{eqnarray*}
    \mathbb{E}\left[\{y(x) - y(-x)\}^2\right] & = & k_s(x,x) - 2k_s(x,-x) + k_s(-x,-x) \\
    & = & k(x,x) + k(-x,x) - 2\{k(x,-x) + k(-x,-x)\} \\
    & & {} + k(-x,-x) + k(x,-x) \\
    & = & \underbrace{k(x,x) - k(-x,-x)}_{=0} + \underbrace{k(-x,x) - k(x,-x)}_{=0} \\
    & = & 0
    \end{eqnarray*}

    The first bracket vanishes by the assumption with $z = -x$, and the second by symmetry. So $y(-x) = y(x)$ with probability one, and as long as the variance isn't zero,

    $$\text{corr}[y(x), y(-x)] = \frac{\text{cov}[y(x), y(x)]}{\text{var}[y(x)]^{1/2}\,\text{var}[y(x)]^{1/2}} = 1 .$$

    Something that holds with probability one still holds after we condition on the targets $\mathbf{t}_N$. So $m(-x) = \mathbb{E}[y(-x)|\mathbf{t}_N] = \mathbb{E}[y(x)|\mathbf{t}_N] = m(x)$, and the predictive mean is even.
  right: |-
    k_s(x,x) - 2k_s(x,-x) + k_s(-x,-x)
  wrong: |-
    k_s(x,x) - k_s(x,-x) + k_s(-x,-x)

- part: hw5 1c
  style: capital K, Gram matrix with abbreviations, array, uses 1a
  answer: |
    Let $K$ be the base kernel and $\tilde K$ the symmetrised one. Abbreviate

    - $a = K(x,x)$. Also $K(-x,-x) = K(x,-(-x)) = a$, by moving the minus sign across.
    - $b = K(x,-x)$. Also $K(-x,x) = b$, as kernels are symmetric.

    The covariance matrix of the labels at the two points $x_1 = x$, $x_2 = -x$ is the Gram matrix $G_{ij} = \tilde K(x_i,x_j)$:

    $$G = \left[\begin{array}{cc} K(x,x) + K(-x,x) & K(x,-x) + K(-x,-x) \\ K(-x,x) + K(x,x) & K(-x,-x) + K(x,-x) \end{array}\right] = (a+b)\left[\begin{array}{cc} 1 & 1 \\ 1 & 1 \end{array}\right].$$

    Assuming $a + b > 0$ so that the correlation exists,

    \[ \rho_{12} = {G_{12} \over \sqrt{G_{11} G_{22}}} = {a+b \over \sqrt{(a+b)^2}} = 1. \]

    The two variances are equal and $\rho_{12} = 1$, so by 1a either label equals the other with certainty. Any data therefore give the same prediction at both, $\hat f(-x) = \hat f(x)$. The fitted curve is even: each training point acts as if it had a twin reflected through the vertical axis.
  right: |-
    \sqrt{(a+b)^2}
  wrong: |-
    \sqrt{a^2+b^2}

- part: hw5 1c
  style: Shalev-Shwartz feature map psi and inner products, def macro
  answer: |
    $\def\ip#1#2{\left\langle #1, #2 \right\rangle}$
    Since $k$ is a kernel, there is a map $\psi$ into a Hilbert space with $k(x,x') = \ip{\psi(x)}{\psi(x')}$. Define $\phi(x) \stackrel{\mathrm{def}}{=} \psi(x) + \psi(-x)$, and note that $\phi(-x) = \phi(x)$. The assumption gives $k(x,-x') = k(-x,x')$ and $k(-x,-x') = k(x,x')$, so

    $$\begin{aligned}
    \ip{\phi(x)}{\phi(x')} &= k(x,x') + k(x,-x') + k(-x,x') + k(-x,-x') \\
    &= 2\bigl(k(x,x') + k(-x,x')\bigr) \\
    &= 2\,k_s(x,x').
    \end{aligned}$$

    So the correlation of two labels is the cosine of the angle between their features. For $\phi(x) \neq \mathbf{0}$,

    $$\operatorname{Corr}[y_x, y_{-x}] = \frac{\tfrac12\ip{\phi(x)}{\phi(-x)}}{\sqrt{\tfrac12\|\phi(x)\|^2}\,\sqrt{\tfrac12\|\phi(-x)\|^2}} = \frac{\lVert\phi(x)\rVert^2}{\lVert\phi(x)\rVert^2} = 1. \qquad\blacksquare$$

    The predictive mean has the form $h(x) = \sum_{i \in [m]} \alpha_i k_s(x_i, x) = \ip{\mathbf{w}}{\phi(x)}$, with $\mathbf{w} = \frac12\sum_{i \in [m]}\alpha_i\phi(x_i)$. It sees $x$ only through $\phi$, so $h(-x) = h(x)$ for all $x$: it is an even function.
  right: |-
    &= 2\,k_s(x,x').
  wrong: |-
    &= k_s(x,x').

- part: hw5 2a
  style: ESL regions R_m and constants c_m, derivative with evaluation bar
  answer: |
    As in ESL 9.2.2, the split point $s$ defines $R_1(s) = \{X | X < s\}$ and $R_2(s) = \{X | X \ge s\}$, with constants $c_1 = T_L$ and $c_2 = T_R$. Each constant appears in just one sum, so the problem is

    $$\min_{c_1} \sum_{x_i \in R_1(s)} w_i(y_i - c_1)^2 + \min_{c_2} \sum_{x_i \in R_2(s)} w_i(y_i - c_2)^2 .$$

    For $m = 1,2$ put $\mathrm{RSS}_m(c) = \sum_{x_i \in R_m} w_i (y_i - c)^2$. Then

    $$\left. \frac{\partial\, \mathrm{RSS}_m}{\partial c} \right|_{c = \hat c_m} = -2\sum_{x_i \in R_m} w_i (y_i - \hat c_m) \stackrel{!}{=} 0 \quad\Longleftrightarrow\quad \hat c_m = \frac{\sum_{x_i \in R_m} w_i y_i}{\sum_{x_i \in R_m} w_i}.$$

    The weights are positive, so

    $$\frac{\partial^2\, \mathrm{RSS}_m}{\partial c^2} = 2\sum_{x_i \in R_m} w_i > 0$$

    everywhere. The function is strictly convex and its stationary point is the unique global minimum. So $T_L = \hat c_1$ and $T_R = \hat c_2$, the weighted version of the book's $\mathrm{ave}(y_i | x_i \in R_m)$.
  right: |-
    {\sum_{x_i \in R_m} w_i}.
  wrong: |-
    {\sum_{i=1}^N w_i}.

- part: hw5 2a
  style: Bishop targets t_n and leaves tau, add and subtract, cancelto
  answer: |
    I use Bishop's tree notation (14.4): the labels are $t_n$, and leaf $\tau \in \{L, R\}$ covers region $\mathcal{R}_\tau$ and predicts $y_\tau$ (this is $T_L$ or $T_R$). The error is $E = E_L + E_R$, and each part has its own parameter, so take one leaf. Define

    $$\bar t_\tau = \frac{1}{W_\tau}\sum\limits_{\mathbf{x}_n \in \mathcal{R}_\tau} w_n t_n, \qquad W_\tau = \sum\limits_{\mathbf{x}_n \in \mathcal{R}_\tau} w_n .$$

    From here on all sums run over that leaf. Observe that $\sum_n w_n (t_n - \bar t_\tau) = W_\tau \bar t_\tau - W_\tau \bar t_\tau = 0$. Then

    \begin{eqnarray}
    E_\tau(y_\tau) &=& \sum_n w_n \{t_n - \bar t_\tau + \bar t_\tau - y_\tau\}^2 \nonumber\\
    &=& \sum_n w_n \{t_n - \bar t_\tau\}^2 + 2(\bar t_\tau - y_\tau)\cancelto{0}{\sum_n w_n \{t_n - \bar t_\tau\}} + \sum_n w_n \{\bar t_\tau - y_\tau\}^2 \nonumber\\
    &=& E_\tau(\bar t_\tau) + W_\tau(\bar t_\tau - y_\tau)^2 \nonumber\\
    &\geqslant& E_\tau(\bar t_\tau).
    \end{eqnarray}

    Because $W_\tau > 0$, there is equality only at $y_\tau = \bar t_\tau$. So the best values are the weighted means $y_L^\star = \bar t_L$ and $y_R^\star = \bar t_R$.
  right: |-
    + W_\tau(\bar t_\tau - y_\tau)^2
  wrong: |-
    + (\bar t_\tau - y_\tau)^2

- part: hw5 2a
  style: Murphy weighted least squares in matrix form, bold macros
  answer: |
    $\newcommand{\vy}{\mathbf{y}} \newcommand{\vth}{\boldsymbol{\theta}} \newcommand{\mX}{\mathbf{X}} \newcommand{\mW}{\mathbf{W}}$
    This is weighted linear regression on two one-hot features. Let $\vth = (T_L, T_R)^\top$, let $\mW = \operatorname{diag}(w_1,\dots,w_N)$, and let row $n$ of $\mX$ be $[\mathbb{I}(n \in L),\ \mathbb{I}(n \in R)]$. Then

    \begin{gather*}
    \mathcal{L}(\vth) = (\vy - \mX\vth)^\top \mW (\vy - \mX\vth) = \vy^\top\mW\vy - 2\vth^\top\mX^\top\mW\vy + \vth^\top\mX^\top\mW\mX\vth \\
    \nabla_{\vth}\mathcal{L} = 2\mX^\top\mW\mX\vth - 2\mX^\top\mW\vy
    \end{gather*}

    No point is on both sides, so

    $$\mX^\top\mW\mX = \begin{pmatrix} \sum_{n \in L} w_n & 0 \\ 0 & \sum_{n \in R} w_n \end{pmatrix}, \qquad \mX^\top\mW\vy = \begin{pmatrix} \sum_{n \in L} w_n y_n \\ \sum_{n \in R} w_n y_n \end{pmatrix}.$$

    Setting the gradient to zero gives the normal equations, whose solution is

    $$\hat{\vth} = (\mX^\top\mW\mX)^{-1}\mX^\top\mW\vy = \Biggl( \frac{\sum_{n \in L} w_n y_n}{\sum_{n \in L} w_n},\ \frac{\sum_{n \in R} w_n y_n}{\sum_{n \in R} w_n} \Biggr)^{\!\top}.$$

    The Hessian is $\mathbf{H} = 2\mX^\top\mW\mX \succ 0$ (diagonal, with positive entries when both sides have points), so $\hat{\vth}$ is the unique global minimiser.
  right: |-
    2\mX^\top\mW\mX\vth - 2\mX^\top\mW\vy
  wrong: |-
    2\mX^\top\mW\mX\vth - \mX^\top\mW\vy

- part: hw5 2a
  style: CS229 superscripts, J(theta), indicator braces, complete the square
  answer: |
    With training examples $(x^{(i)}, y^{(i)})$, $i = 1,\ldots,m$, and threshold $t$, the stump is

    $$h_\theta(x) = \begin{cases} \theta_L, & x < t \\ \theta_R, & \text{otherwise} \end{cases}$$

    and $J(\theta) = \sum_{i=1}^m w^{(i)} \big(y^{(i)} - h_\theta(x^{(i)})\big)^2 = J_L(\theta_L) + J_R(\theta_R)$. For the left side set

    - $a = \sum_{i=1}^m 1\{x^{(i)} < t\}\, w^{(i)}$, which is positive,
    - $b = \sum_{i=1}^m 1\{x^{(i)} < t\}\, w^{(i)} y^{(i)}$,
    - $c = \sum_{i=1}^m 1\{x^{(i)} < t\}\, w^{(i)} \big(y^{(i)}\big)^2$.

    Multiplying out shows that it's only a parabola:

    \begin{equation}
    \begin{split}
    J_L(\theta_L) &= a\theta_L^2 - 2b\theta_L + c \\
    &= a\Bigl(\theta_L - \frac ba\Bigr)^2 + c - \frac{b^2}{a} \\
    &\geq c - b^2/a ,
    \end{split}
    \end{equation}

    with equality iff $\theta_L = b/a$. The right side is the same with $\geq$ in the indicators, and the two can be chosen independently. So

    $$\theta_L^* = \dfrac{\sum_{i : x^{(i)} < t} w^{(i)} y^{(i)}}{\sum_{i : x^{(i)} < t} w^{(i)}}, \qquad \theta_R^* = \dfrac{\sum_{i : x^{(i)} \geq t} w^{(i)} y^{(i)}}{\sum_{i : x^{(i)} \geq t} w^{(i)}}.$$
  right: |-
    a\Bigl(\theta_L - \frac ba\Bigr)^2
  wrong: |-
    a\Bigl(\theta_L + \frac ba\Bigr)^2

- part: hw5 2a
  style: Shalev-Shwartz distribution over the sample, claim and proof, difference of losses
  answer: |
    $\newcommand{\E}{\mathop{\mathbb{E}}}$
    Fix a side $S \in \{L,R\}$. Let $Z = \sum_{j \in S} w_j$ and $D_i = w_i/Z$, so that $\mathbf{D}$ is a probability vector over $S$, as in AdaBoost. Predicting $a$ on this side costs $Z \cdot L_{\mathbf D}(a)$, where $L_{\mathbf D}(a) \overset{\text{def}}{=} \E_{i \sim \mathbf D}\bigl[(y_i - a)^2\bigr]$.

    > **Claim.** $a^\star = \E_{i \sim \mathbf D}[y_i]$ is the only minimiser of $L_{\mathbf D}$.

    *Proof.* For every $a \in \mathbb{R}$,

    \begin{align}
    L_{\mathbf D}(a) - L_{\mathbf D}(a^\star) &= \sum_{i \in S} D_i \left[ (y_i - a)^2 - (y_i - a^\star)^2 \right] \notag \\
    &= \sum_{i \in S} D_i\, (a^\star - a)(2y_i - a - a^\star) \tag{i} \\
    &= (a^\star - a)(2a^\star - a - a^\star) \tag{ii} \\
    &= (a^\star - a)^2 . \notag
    \end{align}

    Here (i) is a difference of squares, and (ii) uses $\sum_i D_i = 1$ and $\sum_i D_i y_i = a^\star$. The result is positive unless $a = a^\star$. $\square$

    Multiplying by $Z > 0$ doesn't move the minimiser, and the total loss is one term in $T_L$ plus one in $T_R$. We conclude that $T_S = \left.\sum_{i \in S} w_i y_i \middle/ \sum_{i \in S} w_i\right.$ for both $S = L$ and $S = R$.
  right: |-
    (a^\star - a)(2y_i - a - a^\star)
  wrong: |-
    (a - a^\star)(2y_i - a - a^\star)

- part: hw5 2c
  style: ESL node notation, underbraces and cancel
  answer: |
    Take node $m$, with region $R_m$. By 2a its fitted constant is $\hat c_m = P/W$. I'll call the loss $\mathrm{RSS}_m$, since ESL's $Q_m(T)$ would clash with our $Q$.

    $$\begin{aligned}
    \mathrm{RSS}_m &= \sum_{x_i \in R_m} w_i (y_i - \hat c_m)^2 \\
    &= \underbrace{\sum_{x_i \in R_m} w_i y_i^2}_{Q} - 2\hat c_m \underbrace{\sum_{x_i \in R_m} w_i y_i}_{P} + \hat c_m^2 \underbrace{\sum_{x_i \in R_m} w_i}_{W} \\
    &= Q - \frac{2P^2}{W} + \frac{P^2}{W^{\cancel{2}}}\,\cancel{W} \\
    &= Q - \frac{P^2}{W}.
    \end{aligned}$$

    The division is fine, as no region is empty and all $w_i > 0$.
  right: |-
    + \hat c_m^2 \underbrace
  wrong: |-
    + \hat c_m \underbrace

- part: hw5 2c
  style: Murphy empirical distribution and variance identity, list
  answer: |
    Let $\mathcal{D}$ be the data on one side, and define the weighted empirical distribution $p_{\mathcal D}(y) \triangleq \frac1W \sum_{n \in \mathcal D} w_n \delta_{y_n}(y)$. Under it:

    1. $\mathbb{E}[y] = \frac{1}{W}\sum_{n \in \mathcal D} w_n y_n = \frac PW$, which is the best prediction $\hat y$ from 2a.
    2. $\mathbb{E}[y^2] = \frac{1}{W}\sum_{n \in \mathcal D} w_n y_n^2 = \frac QW$.

    So the cost of the side is $W$ times a variance:

    \begin{align*}
    \text{cost}(\mathcal D) &\triangleq \sum_{n \in \mathcal D} w_n (y_n - \hat y)^2 = W\,\mathbb{V}[y] \\
    &= W\bigl(\mathbb{E}[y^2] - \mathbb{E}[y]^2\bigr) \\
    &= W\biggl(\frac{Q}{W} - \frac{P^2}{W^2}\biggr) = Q - P^2/W .
    \end{align*}

    For the whole split, $\text{cost}(\mathcal D_L) + \text{cost}(\mathcal D_R) = Q_L + Q_R - P_L^2/W_L - P_R^2/W_R$.
  right: |-
    \frac{Q}{W} - \frac{P^2}{W^2}
  wrong: |-
    \frac{Q}{W} - \frac{P^2}{W}

- part: hw5 2c
  style: Bishop t_n, eqnarray, residuals sum to zero
  answer: |
    Let the side hold $N$ points with targets $t_n$, so that $P = \sum_n w_n t_n$ and $Q = \sum_n w_n t_n^2$. The optimum $y^\star = P/W$ of 2a satisfies

    $$\sum\limits_{n=1}^{N} w_n \{t_n - y^\star\} = 0. \tag{$*$}$$

    Instead of expanding the square I split off one factor:

    \begin{eqnarray*}
    E(y^\star) & = & \sum\limits_{n=1}^{N} w_n \{t_n - y^\star\}\{t_n - y^\star\} \\
    & = & \sum\limits_{n=1}^{N} w_n t_n \{t_n - y^\star\} \; - \; y^\star \sum\limits_{n=1}^{N} w_n \{t_n - y^\star\} \\
    & \stackrel{(*)}{=} & \sum\limits_{n=1}^{N} w_n t_n^2 - y^\star \sum\limits_{n=1}^{N} w_n t_n \\
    & = & Q - y^\star P \\
    & = & Q - W^{-1}P^2
    \end{eqnarray*}

    which needs only the three sufficient statistics.
  right: |-
    Q - y^\star P
  wrong: |-
    Q - y^\star W

- part: hw5 2c
  style: weighted inner product and Pythagoras, macros with arguments
  answer: |
    $\newcommand{\inner}[2]{\langle #1, #2 \rangle_w} \newcommand{\norm}[1]{\left\| #1 \right\|_w} \newcommand{\one}{\mathbf{1}} \newcommand{\y}{\mathbf{y}}$
    Say the side has $m$ points. Since the weights are positive, $\inner{\mathbf u}{\mathbf v} = \sum_{i \in [m]} w_i u_i v_i$ is an inner product on $\mathbb{R}^m$, and

    $$W = \norm{\one}^2, \quad P = \inner{\y}{\one}, \quad Q = \norm{\y}^2 .$$

    The loss of predicting $b$ is $L_S(b) = \norm{\y - b\one}^2$. It is least when $b\one$ is the orthogonal projection of $\y$ on $\mathrm{span}\{\one\}$, that is at $b^\star = \inner{\y}{\one} / \norm{\one}^2 = P/W$, in agreement with 2a. The residual is orthogonal to the projection, so by Pythagoras

    \begin{gather}
    \norm{\y}^2 = \norm{b^\star\one}^2 + \norm{\y - b^\star\one}^2 \\
    \Longrightarrow\quad \min_{b \in \mathbb{R}} L_S(b) = Q - (b^\star)^2\, W = Q - \frac{P^2}{W}.
    \end{gather}
  right: |-
    \norm{b^\star\one}^2 + \norm{\y - b^\star\one}^2
  wrong: |-
    \norm{b^\star\one}^2 - \norm{\y - b^\star\one}^2

- part: hw5 2c
  style: short lecture-notes style, superscripts, evaluation bar, block quote
  answer: |
    For any leaf value $\theta$, summing over the examples in the leaf,

    \[ J(\theta) = \sum\nolimits_i w^{(i)}\bigl(y^{(i)} - \theta\bigr)^2 = \sum\nolimits_i w^{(i)}\Bigl( (y^{(i)})^2 - 2\theta y^{(i)} + \theta^2 \Bigr) = W\theta^2 - 2P\theta + Q. \]

    $J'(\theta) = 2W\theta - 2P$ vanishes at $\theta = P/W$, which is the minimum as $W > 0$ (same as 2a). Plug it in:

    \[ J^* = \left. \left( W\theta^2 - 2P\theta + Q \right) \right|_{\theta = P/W} = \tfrac{P^2}{W} - 2\tfrac{P^2}{W} + Q \]

    > **Answer:** $\displaystyle J^* = \frac{QW - P^2}{W}$
  right: |-
    (y^{(i)})^2 - 2\theta y^{(i)} + \theta^2
  wrong: |-
    (y^{(i)})^2 - 2\theta y^{(i)} - \theta^2

- part: hw1 1d
  style: Shalev-Shwartz true risk and ERM, uniform convergence
  answer: |
    $\newcommand{\D}{\mathcal{D}} \newcommand{\Hc}{\mathcal{H}} \newcommand{\ind}[1]{\mathbb{1}_{[#1]}}$
    **Scheme.** Let $W = \mathbb{E}_{(x,y) \sim \D}[c(y)]$ and $\D'(x,y) = c(y)\D(x,y)/W$. Draw $S \sim \D'^{\,m}$ and return $h_S = \mathrm{ERM}_{\Hc}(S)$, which is what `learn` computes.

    **Proof.** For every $h \in \Hc$,

    \begin{align*}
    L_{\D'}(h) &\stackrel{\text{def}}{=} \mathop{\mathbb{P}}\limits_{(x,y) \sim \D'}[h(x) \neq y] = \sum_{(x,y)} \D'(x,y)\,\ind{h(x) \neq y} \\
    &= \frac1W \sum_{(x,y)} \D(x,y)\, c(y)\, \ind{h(x) \neq y} = \frac{\rho(h)}{W}.
    \end{align*}

    $W$ is positive and does not depend on $h$, so $\operatorname*{argmin}_{h \in \Hc} L_{\D'}(h) = \operatorname*{argmin}_{h \in \Hc} \rho(h)$.

    The box only sees $L_S$. But the table is finite, so for large $m$ the sample is $\epsilon$-representative with probability at least $1-\delta$, and then for any $h$

    $$L_{\D'}(h_S) \le L_S(h_S) + \epsilon \le L_S(h) + \epsilon \le L_{\D'}(h) + 2\epsilon .$$

    Multiplying by $W$, $\rho(h_S) \le \min_{h \in \Hc}\rho(h) + 2W\epsilon$. There are only finitely many ways to label the rows, so once $\epsilon$ is small enough $h_S$ is an exact minimiser.
  right: |-
    \frac1W \sum_{(x,y)} \D(x,y)
  wrong: |-
    W \sum_{(x,y)} \D(x,y)

- part: hw1 1d
  style: Bishop decision regions, classes C_k and loss matrix
  answer: |
    In the language of PRML 1.5.2, a classifier is a pair of decision regions $\mathcal{R}_0, \mathcal{R}_1$, and the loss matrix has $L_{10} = 1$ (missed positive), $L_{01} = 0.1$ (false alarm) and zeros on the diagonal. So

    $$\rho = \mathbb{E}[L] = \sum_{\mathbf{x} \in \mathcal{R}_0} L_{10}\, p(\mathbf{x}, \mathcal{C}_1) + \sum_{\mathbf{x} \in \mathcal{R}_1} L_{01}\, p(\mathbf{x}, \mathcal{C}_0).$$

    My scheme is to rebalance the classes. Define

    $$q(\mathbf{x}, \mathcal{C}_k) = \begin{cases} p(\mathbf{x}, \mathcal{C}_1)/W & k = 1 \\ 0.1\,p(\mathbf{x}, \mathcal{C}_0)/W & k = 0 \end{cases} \qquad\text{where } W = p(\mathcal{C}_1) + 0.1\,p(\mathcal{C}_0),$$

    draw a large training set from $q$ (this is $D'$), and hand it to `learn`. With enough samples the frequencies match $q$, so the box minimises the misclassification rate under $q$, which is

    \begin{eqnarray}
    q(\text{mistake}) &=& q(\mathbf{x} \in \mathcal{R}_0, \mathcal{C}_1) + q(\mathbf{x} \in \mathcal{R}_1, \mathcal{C}_0) \nonumber \\
    &=& \frac{1}{W}\left\{ \sum_{\mathbf{x} \in \mathcal{R}_0} p(\mathbf{x}, \mathcal{C}_1) + 0.1 \sum_{\mathbf{x} \in \mathcal{R}_1} p(\mathbf{x}, \mathcal{C}_0) \right\} \nonumber \\
    &=& \mathbb{E}[L]/W .
    \end{eqnarray}

    The constant $W > 0$ is the same however the regions are chosen, so the regions with the fewest mistakes under $q$ also have the least expected loss.
  right: |-
    W = p(\mathcal{C}_1) + 0.1\,p(\mathcal{C}_0)
  wrong: |-
    W = 0.1\,p(\mathcal{C}_1) + p(\mathcal{C}_0)

- part: hw1 1d
  style: ESL classifier G with observation weights, algorithm box, contradiction
  answer: |
    > **Algorithm**
    > 1. Give row $i$ the weight $w_i = p_i\,c(y_i)$, $i = 1,2,\ldots,N$, and let $W = \sum_{i=1}^N w_i$.
    > 2. Resample many rows with replacement, with probabilities $w_i/W$.
    > 3. Output $\hat G$, the result of `learn` on the resampled rows.

    For a classifier $G(x)$, the error rate on the resampled data tends, as the sample grows, to the same weighted error as in AdaBoost.M1:

    $$\mathrm{err}(G) = \frac{\sum_{i=1}^N w_i I(y_i \ne G(x_i))}{\sum_{i=1}^N w_i} = \frac{1}{W}\sum_{i=1}^N p_i\,c(y_i)\,I\bigl(y_i \ne G(x_i)\bigr) = \frac{\rho(G)}{W}. \tag{1}$$

    I take the sample large enough that $\hat G$ minimises $\mathrm{err}$. Suppose that some $\tilde G$ had $\rho(\tilde G) < \rho(\hat G)$. Since $W > 0$,

    $$\mathrm{err}(\tilde G) \overset{(1)}{=} \rho(\tilde G)/W < \rho(\hat G)/W \overset{(1)}{=} \mathrm{err}(\hat G),$$

    which contradicts the guarantee of the black box. So $\hat G = \arg\min_G \rho(G)$.
  right: |-
    I\bigl(y_i \ne G(x_i)\bigr)
  wrong: |-
    I\bigl(y_i = G(x_i)\bigr)

- part: hw1 1d
  style: Murphy risk and importance sampling, normaliser Z, chain of argmins
  answer: |
    $\DeclareMathOperator*{\argmin}{argmin} \newcommand{\expect}[2]{\mathbb{E}_{#1}\left[#2\right]}$
    Let $p^*(\mathbf{x},y)$ be the true distribution and $\ell_{01}(y,\hat y) = \mathbb{I}(y \neq \hat y)$. We want to minimise the risk $R(f) \triangleq \expect{p^*}{c(y)\,\ell_{01}(y, f(\mathbf{x}))} = \rho$.

    Use the proposal $q(\mathbf{x},y) \triangleq \frac1Z c(y)\,p^*(\mathbf{x},y)$, where $Z = \sum_{\mathbf{x},y} c(y)\,p^*(\mathbf{x},y)$ is the $W$ of 1b. Sample $(\mathbf{x}_n, y_n) \sim q$ for $n = 1:N$, and set $\hat f$ to `learn(X, y)`.

    This is importance sampling, with weights $p^*/q = Z/c(y)$:

    $$\begin{aligned}
    R(f) &= \sum_{\mathbf{x},y} q(\mathbf{x},y)\,\frac{p^*(\mathbf{x},y)}{q(\mathbf{x},y)}\, c(y)\,\ell_{01}(y,f(\mathbf{x})) \\
    &= \expect{q}{\frac{Z}{\cancel{c(y)}}\,\cancel{c(y)}\,\ell_{01}(y,f(\mathbf{x}))} \\
    &= Z\,\expect{q}{\ell_{01}(y,f(\mathbf{x}))}.
    \end{aligned}$$

    Therefore

    $$\hat f = \argmin_f \frac1N\sum_{n=1}^N \ell_{01}(y_n, f(\mathbf{x}_n)) \;\xrightarrow{N \to \infty}\; \argmin_f \expect{q}{\ell_{01}(y,f(\mathbf{x}))} = \argmin_f \frac{R(f)}{Z} = \argmin_f R(f).$$

    The limit is the law of large numbers on a finite table, and the last step holds because $Z$ is a positive constant.
  right: |-
    \frac{p^*(\mathbf{x},y)}{q(\mathbf{x},y)}
  wrong: |-
    \frac{q(\mathbf{x},y)}{p^*(\mathbf{x},y)}

- part: hw1 1d
  style: lecture-notes epsilon(h), rejection sampling and Bayes rule
  answer: |
    **What I do**

    - Draw $(x,y) \sim \mathcal{D}$.
    - Keep it with probability $c(y)$, so all the positives and a tenth of the negatives.
    - Repeat until I have plenty, then call `learn` on the kept examples to get $\hat h$.

    **Why it works**

    Let $A$ be the event that an example is kept. $\Pr(A) = \sum_{x,y} \Pr(x,y)\,c(y) = W$, and by Bayes' rule

    $$\Pr(x,y \mid A) = \frac{\Pr(A \mid x,y)\Pr(x,y)}{\Pr(A)} = \frac{c(y)\Pr(x,y)}{W},$$

    so the kept examples are i.i.d. from $\mathcal{D}'$. The generalisation error on them is

    \begin{multline*}
    \varepsilon'(h) = \Pr\bigl(h(x) \neq y \bigm| A\bigr) \\
    = \frac{1 \cdot \Pr(h(x) = 0, y = 1) + 0.1 \cdot \Pr(h(x) = 1, y = 0)}{W} = \frac{\rho(h)}{W}.
    \end{multline*}

    Ignoring sampling noise (which vanishes for a large sample), the box gives $\varepsilon'(\hat h) \leq \varepsilon'(h)$ for all $h$. As $W > 0$,

    $$\rho(\hat h) = W\varepsilon'(\hat h) \leq W\varepsilon'(h) = \rho(h) \quad \forall h \in \mathcal{H}. \qquad \text{QED}$$
  right: |-
    1 \cdot \Pr(h(x) = 0, y = 1) + 0.1 \cdot \Pr(h(x) = 1, y = 0)
  wrong: |-
    1 \cdot \Pr(h(x) = 1, y = 0) + 0.1 \cdot \Pr(h(x) = 0, y = 1)

- part: hw1 3
  style: Bishop t and y(x), integrals, functional derivative
  answer: |
    Following Bishop 1.5.5, I call the label $t$ and the guess $y(\mathbf{x})$ (read the integrals as sums in the discrete case). The expected loss is

    $$\mathbb{E}[L] = \iint \{y(\mathbf{x}) - t\}^2\, p(\mathbf{x},t)\,\mathrm{d}\mathbf{x}\,\mathrm{d}t .$$

    We may pick $y(\mathbf{x})$ freely at each $\mathbf{x}$, so set

    $$\frac{\delta\,\mathbb{E}[L]}{\delta y(\mathbf{x})} = 2\int \{y(\mathbf{x}) - t\}\,p(\mathbf{x},t)\,\mathrm{d}t = 0 .$$

    Using the sum and product rules, wherever $p(\mathbf{x}) > 0$,

    \begin{eqnarray}
    y(\mathbf{x})\,p(\mathbf{x}) &=& \int t\,p(\mathbf{x},t)\,\mathrm{d}t \\
    y(\mathbf{x}) &=& \frac{\int t\,p(\mathbf{x},t)\,\mathrm{d}t}{p(\mathbf{x})} = \int t\,p(t|\mathbf{x})\,\mathrm{d}t = \mathbb{E}_t[t|\mathbf{x}].
    \end{eqnarray}

    This is the global minimum, because the contribution of each $\mathbf{x}$ is a quadratic in the number $y(\mathbf{x})$ with second derivative $2\int p(\mathbf{x},t)\,\mathrm{d}t = 2p(\mathbf{x}) > 0$. So no guess has less loss than the conditional mean.
  right: |-
    = \int t\,p(t|\mathbf{x})\,\mathrm{d}t
  wrong: |-
    = \int t\,p(\mathbf{x}|t)\,\mathrm{d}t

- part: hw1 3
  style: ESL EPE and iterated expectations, pointwise minimisation
  answer: |
    Condition on $X$:

    $$\mathrm{EPE}(f) = \mathrm{E}(Y - f(X))^2 = \mathrm{E}_X \mathrm{E}_{Y|X}\left([Y - f(X)]^2 | X\right).$$

    So it suffices to minimise pointwise. Write $\mu = \mathrm{E}(Y|X = x)$. For any constant $c$,

    \begin{align*}
    \mathrm{E}_{Y|X}\left([Y - c]^2 | X = x\right) &= \mathrm{E}\left([Y - \mu]^2 | X = x\right) + 2(\mu - c)\underbrace{\mathrm{E}(Y - \mu | X = x)}_{=\,0} + (\mu - c)^2 \\
    &= \mathrm{Var}(Y|X = x) + (\mu - c)^2 .
    \end{align*}

    The first term is irreducible error, with no $c$ in it. The second is a squared bias, zero at $c = \mu$ and positive for every other $c$. Thus

    $$f(x) = \mathop{\rm argmin}_c\, \mathrm{E}_{Y|X}\left([Y - c]^2 | X = x\right) = \mathrm{E}(Y|X = x),$$

    the *regression function*.
  right: |-
    \mathrm{Var}(Y|X = x) + (\mu - c)^2
  wrong: |-
    \mathrm{Var}(Y|X = x) - (\mu - c)^2

- part: hw1 3
  style: Murphy posterior expected loss of an action, gather, evaluation bar
  answer: |
    Treat the guess as an action $a$, with $\ell_2(y,a) = (y-a)^2$. Its posterior expected loss is

    $$\rho(a|\mathbf{x}) \triangleq \sum_y p(y|\mathbf{x})\,(y-a)^2 = \mathbb{E}\left[y^2|\mathbf{x}\right] - 2a\,\mathbb{E}\left[y|\mathbf{x}\right] + a^2 .$$

    Differentiate:

    \begin{gather*}
    \frac{\partial}{\partial a}\rho(a|\mathbf{x}) = -2\,\mathbb{E}\left[y|\mathbf{x}\right] + 2a \\
    \left.\frac{\partial \rho}{\partial a}\right\rvert_{a = \hat y} = 0 \iff \hat y = \mathbb{E}\left[y|\mathbf{x}\right] = \sum_y y\,p(y|\mathbf{x})
    \end{gather*}

    Since $\partial^2\rho/\partial a^2 = 2 > 0$ for all $a$, the loss is strictly convex, and every $a \ne \hat y$ does strictly worse. So the MMSE estimate is the posterior mean, and its loss is $\rho(\hat y|\mathbf{x}) = \mathbb{E}[y^2|\mathbf{x}] - \hat y^2 = \mathbb{V}[y|\mathbf{x}]$.
  right: |-
    -2\,\mathbb{E}\left[y|\mathbf{x}\right] + 2a
  wrong: |-
    -2\,\mathbb{E}\left[y|\mathbf{x}\right] + a

- part: hw1 3
  style: Shalev-Shwartz Bayes predictor, excess risk, labelled steps
  answer: |
    $\newcommand{\EE}{\mathop{\mathbb{E}}\limits} \newcommand{\cD}{\mathcal{D}} \newcommand{\hs}{h^\star}$
    > **Theorem.** Let $L_{\cD}(h) = \EE_{(x,y) \sim \cD}\bigl[(h(x) - y)^2\bigr]$ and $\hs(x) = \mathbb{E}[y|x]$. Then $L_{\cD}(\hs) \le L_{\cD}(h)$ for every $h : \mathcal{X} \to \mathbb{R}$.

    *Proof.* Look at the excess risk.

    $$\begin{array}{rcl}
    L_{\cD}(h) - L_{\cD}(\hs) & = & \EE_{(x,y) \sim \cD}\Bigl[h(x)^2 - \hs(x)^2 - 2y\bigl(h(x) - \hs(x)\bigr)\Bigr] \\[4pt]
    & \stackrel{(a)}{=} & \EE_{x \sim \cD_x}\Bigl[h(x)^2 - \hs(x)^2 - 2\,\mathbb{E}[y|x]\bigl(h(x) - \hs(x)\bigr)\Bigr] \\[4pt]
    & \stackrel{(b)}{=} & \EE_{x \sim \cD_x}\Bigl[h(x)^2 - 2h(x)\hs(x) + \hs(x)^2\Bigr] \\[4pt]
    & = & \EE_{x \sim \cD_x}\Bigl[\bigl(h(x) - \hs(x)\bigr)^2\Bigr] \;\ge\; 0 .
    \end{array}$$

    - (a) is the law of total expectation: given $x$, only $y$ is random.
    - (b) is the definition of $\hs$.

    Equality needs $h(x) = \hs(x)$ at every $x$ of positive probability, so the best guess given $x$ is the conditional mean. $\blacksquare$
  right: |-
    - 2h(x)\hs(x) + \hs(x)^2
  wrong: |-
    - 2h(x)\hs(x) - \hs(x)^2

- part: hw1 3
  style: Rasmussen and Williams y_guess and risk, perturbation, cancelto
  answer: |
    In GPML (section 2.4) the risk of a guess at a test input $\mathbf{x}_*$ is

    $$\tilde R_{\mathcal L}(y_{\text{guess}} | \mathbf{x}_*) = \int (y_* - y_{\text{guess}})^2\, p(y_* | \mathbf{x}_*)\,dy_* ,$$

    with a sum in place of the integral if $y_*$ is discrete. I claim that the best guess is the mean, $\bar y_* = \int y_*\,p(y_*|\mathbf{x}_*)\,dy_*$. Any other guess is $\bar y_* + \Delta$ for some $\Delta \neq 0$. Dropping the conditioning on $\mathbf{x}_*$ to save space,

    \begin{align}
    \tilde R_{\mathcal L}(\bar y_* + \Delta) &= \int \bigl((y_* - \bar y_*) - \Delta\bigr)^2 p(y_*)\,dy_* \tag{1} \\
    &= \int (y_* - \bar y_*)^2 p(y_*)\,dy_* - 2\Delta \cancelto{0}{\int (y_* - \bar y_*)\,p(y_*)\,dy_*} + \Delta^2 \cancelto{1}{\int p(y_*)\,dy_*} \tag{2} \\
    &= \tilde R_{\mathcal L}(\bar y_*) + \Delta^2 \;>\; \tilde R_{\mathcal L}(\bar y_*). \tag{3}
    \end{align}

    The middle integral in (2) is $\bar y_* - \bar y_*$, which is why it goes. So moving away from the mean in either direction costs extra, and $y_{\text{optimal}} | \mathbf{x}_* = \mathbb{E}[y_* | \mathbf{x}_*]$. Nothing here needed the distribution to be Gaussian.
  right: |-
    \tilde R_{\mathcal L}(\bar y_*) + \Delta^2
  wrong: |-
    \tilde R_{\mathcal L}(\bar y_*) + \Delta
